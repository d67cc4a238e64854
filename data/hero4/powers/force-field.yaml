name: Force Field
page: 71
aliases: [FF, Forcefield]
category: standard
duration: constant
target: self
range: self
end: points
minimum: 10
example: Force Field 12 PD/12 ED
effects: {tags: [defense]}
parts:
  pd: {name: PD, shape: count, points: 1, least: 0, says: ["# PD", "# rPD", "# resistant PD", "PD #"]}
  ed: {name: ED, shape: count, points: 1, least: 0, says: ["# ED", "# rED", "# resistant ED", "ED #"]}
shorthands:
  - says: ["#/#", "# PD/ED", "# rPD/rED", "#/# PD/ED", "#/# rPD/rED", "# DEF", "DEF #", "#/# DEF"]
    sets: {pd: "#", ed: "#"}
