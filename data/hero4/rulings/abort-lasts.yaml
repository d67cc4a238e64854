name: How long an abort lasts
page: 140
rules: [aborting]
kind: silence
problem: >-
  A maneuver's modifiers last until the next Phase, but an abort spends that Phase early. Nor does the book say whether
  one may abort twice, or what becomes of a Haymaker that has not landed.
decision: >-
  The abort replaces the last Phase's maneuver, a waiting Haymaker included, and its own lasts until the next Phase in
  which the character can act. There is no second abort until the spent Phase has gone by.
reason: The abort is the next Phase, taken early, and only the next one may be given up.
