name: Climbing rolls on DEX
page: 19
rules: [climbing]
origin: errata
kind: two-readings
problem: >-
  The Skill List calls Climbing DEX-based, but prints its roll with STR.
decision: >-
  It rolls on DEX. STR can only be complementary.
reason: >-
  The publisher's errata say so.
