name: Armor
page: 59
category: standard
duration: persistent
target: self
range: self
end: none
minimum: 9
example: Armor 10 PD/10 ED
effects: {tags: [defense]}
parts:
  pd: {name: PD, shape: count, points: 3, per: 2, least: 0, says: ["# PD", "# rPD", "# resistant PD", "PD #"]}
  ed: {name: ED, shape: count, points: 3, per: 2, least: 0, says: ["# ED", "# rED", "# resistant ED", "ED #"]}
shorthands:
  - says: ["#/#", "# PD/ED", "# rPD/rED", "#/# PD/ED", "#/# rPD/rED", "# DEF", "DEF #", "#/# DEF"]
    sets: {pd: "#", ed: "#"}
