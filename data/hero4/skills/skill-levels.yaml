name: Skill Levels
page: 38
group: Levels
subject: The Skills
example: "+1 with all DEX-based Skills"
writes: "{count} Skill Levels"
parts:
  count: {name: levels, shape: count, points: 1, default: 1, most: 99, says: ["+#", "# levels", "x#"]}
  scope:
    name: scope
    shape: choice
    default: three
    by_value: true
    grades:
      single:
        name: One Skill, which is just the usual price of raising its roll
        times: 2
        says: [single Skill, one Skill]
      three:
        name: Three related Skills
        times: 3
        says: [three related Skills, three Skills, any three related Skills, 3-point, 3-point level]
      group:
        name: A group of similar Skills, such as all the INT-based ones
        times: 5
        says: [group of Skills, group of similar Skills, similar Skills, group, 5-point, 5-point level]
      overall:
        name: Overall, with any Skill Roll or as a Combat Skill Level
        times: 10
        says: [Overall, all Skills, any Skill, any Skill Roll, 10-point, 10-point level]
shorthands:
  - {says: [Overall Level, Overall Skill Level], sets: {scope: overall}, standalone: true}
