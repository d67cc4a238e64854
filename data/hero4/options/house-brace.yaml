name: Brace
kind: house
source: Combat and You
rule: brace
rules: [str-minimum]
book: >-
  A Brace lasts until your next Phase, and lowers the STR Min of guns alone.
summary: >-
  Bracing takes 5 off the STR Min of any weapon that you shoot or throw. You stay Braced until you next act, and drop
  it then as a 0 Phase action. So a shot held until just before your next Phase leaves you open only briefly.
