name: Summon
page: 84
aliases: [Summoning]
category: standard
duration: instant
target: none
range: none
end: points
base: 30
minimum: 30
example: Summon 2 hounds (75 points each)
subject: What it summons
parts:
  creatures:
    name: number of creatures
    shape: doubling
    free: 1
    points: 5
    says: ["# creatures", "x# creatures", "x# number", "up to #"]
  points:
    name: creature's points
    shape: count
    points: 1
    per: 5
    least: 0
    says: ["# points each", "# points", "#-point creature", "built on # points"]
    ruling: summon-points
  scope:
    name: choice of creature
    shape: choice
    grades:
      group: {name: Any of a limited group, value: 1/4, says: [any of a limited group, limited group, any creature from a limited group]}
      any: {name: Any creature, value: 2, says: [any creature, anything]}
