name: Which points earn free levels
source: Combat and You
rules: [combat-proficiency]
kind: two-readings
problem: The guide asks for more than 10 points, yet pays for every 10. Martial Arts might also earn twice, once under
  each rule.
decision: Exactly 10 points earn +1. Combat Skill Levels, Range Skill Levels, Weapon Familiarities and Martial Arts go
  into one total, where each point counts once.
reason: The proficiency rule came later, and widens the Martial Arts rule to all combat Skills.
