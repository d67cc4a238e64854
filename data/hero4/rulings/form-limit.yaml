name: The largest extra form
page: 82
rules: [multiform, duplication]
kind: no-number
problem: >-
  Shrinking a form to fit the limit lowers its cost, which raises the limit. The Multiform example ignores this.
decision: Check each form against what the base form has left after paying for the forms at their final sizes.
reason: >-
  The rule speaks of the cost that is paid, not that of an earlier draft.
