name: Combat proficiency
kind: house
source: Combat and You
rule: combat-skill-levels
rules: [combat-levels, adding-damage]
book: Every level is bought, and a Damage Class takes two of them.
summary: Each full 10 points of combat Skills earn a free +1 to OCV, DCV or Damage Class. Split them as you like, and
  move them on any of your own Phases, but at no other time. Tell the GM if you keep them on DCV between fights.
