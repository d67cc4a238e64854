name: Damage Resistance
page: 61
aliases: [Damage Resist, Damage Res, Dmg Resistance, Dmg Res, Dam Res]
category: standard
duration: persistent
target: self
range: self
end: none
minimum: 5
example: Damage Resistance 10 PD/10 ED
effects: {tags: [defense]}
parts:
  pd: {name: PD, shape: count, points: 1, per: 2, least: 0, says: ["# PD", "# rPD", "# resistant PD", "PD #"]}
  ed: {name: ED, shape: count, points: 1, per: 2, least: 0, says: ["# ED", "# rED", "# resistant ED", "ED #"]}
shorthands:
  - says: ["#/#", "# PD/ED", "# rPD/rED", "#/# PD/ED", "#/# rPD/rED", "# DEF", "DEF #", "#/# DEF"]
    sets: {pd: "#", ed: "#"}
