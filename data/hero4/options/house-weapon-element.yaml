name: Weapon Element
kind: house
source: Combat and You
rule: martial-arts
rules: [weapon-familiarity]
book: >-
  It only lets a style be used with another group of weapons.
summary: >-
  A Weapon Element is also a Familiarity with that weapon, and can be built up into skill ranks with it.
