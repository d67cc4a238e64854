name: Skill pools
kind: house
source: Combat and You
rule: combat-levels
rules: [combat-skill-levels, skill-levels, adding-damage]
book: Levels can also go to hand-to-hand damage, at two for a Damage Class.
summary: Each +1 that you buy for combat goes to OCV or to DCV, never to both and never to damage. A +1 with any Skill
  can instead help the Acrobatics or Breakfall roll that a maneuver needs.
