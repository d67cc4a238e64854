name: What a house-rule Block is rolled against
source: Combat and You
rules: [block]
kind: slip
problem: >-
  Combat and You rolls a Block against the attacker's weapon, which has no value to roll against.
decision: >-
  Roll against the attacker's OCV with that weapon.
reason: >-
  That is the book's rule, and the nearest figure that a weapon has.
