name: Does Knockback is missing
page: 94
rules: [double-knockback, power-advantages]
kind: lost-text
problem: >-
  The contents and index list an Advantage named Does Knockback, but our copy has no entry for it.
decision: >-
  We give it no value. If your copy has one, write the value in the line and it counts as a modifier of your own.
reason: >-
  A guess would put a wrong number on character sheets.
