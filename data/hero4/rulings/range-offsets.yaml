name: Weapon and thrown Range Modifiers up close
page: 148
rules: [range-modifiers, thrown-objects]
problem: >-
  These modifiers vanish against an adjacent target, but nothing is said of 2" to 4", where range itself costs
  nothing.
decision: Their penalties apply from 2". Their bonuses only ever cancel penalties.
reason: The table lists adjacent and 2" to 4" as separate rows, which matters only if this is so.
