name: Requires a Skill Roll
page: 110
aliases: [RSR, Requires Skill, Needs a Skill Roll, Req Skill Roll, Skill Roll Required, Requires a Roll]
kind: limitation
value: -1/2
subject: The Skill
shorthands:
  - {says: ["Requires * Skill Roll", "Requires * Roll"], sets: {}, standalone: true}
