name: Levels from Martial Arts
kind: house
source: Combat and You
rule: martial-arts
rules: [combat-levels, adding-damage]
book: Every level is bought, and a Damage Class takes two of them.
summary: Each full 10 points of Martial Arts earn a free +1 to OCV, DCV or Damage Class. Split them as you like. They
  can raise damage to twice the weapon's, or bare-handed to twice STR/5.
