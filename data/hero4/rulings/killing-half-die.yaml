name: Half dice and pips
page: 159
rules: [half-dice, killing-damage]
kind: silence
problem: >-
  The half die is explained only for normal damage, and added pips not at all.
decision: >-
  A killing half die adds half its face, rounded up, to the BODY. Pips change only the total, never below 0: they
  add no BODY to a normal attack and nothing to a Penetrating minimum.
reason: >-
  Killing BODY is a total, as normal STUN is, and the Damage Class table treats ½d6 as the equal of 1d6-1. BODY is
  counted from faces, and a pip has none.
