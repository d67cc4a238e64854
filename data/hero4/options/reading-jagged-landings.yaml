name: Jagged ground rounds as usual
page: 175
kind: reading
ruling: jagged-landings
rule: falling
summary: >-
  The killing dice are rounded to the nearest, by the general rule, so 8" of velocity do 3d6.
