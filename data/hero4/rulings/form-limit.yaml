name: The largest extra form
page: 82
rules: [multiform, duplication]
problem: >-
  Shrinking a form to fit the limit lowers its cost, which raises the limit. The Multiform example ignores this.
decision: >-
  Check the limit against the final figures.
reason: >-
  The rule speaks of the cost that is paid, not that of an earlier draft.
