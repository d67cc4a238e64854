name: Force Wall
page: 71
aliases: [FW, Forcewall]
category: standard
duration: constant
target: hex
range: ranged
end: points
minimum: 10
example: Force Wall 8 PD/8 ED
effects: {tags: [defense]}
parts:
  pd: {name: PD, shape: count, points: 5, per: 2, least: 0, says: ["# PD", "# rPD", "# resistant PD", "PD #"]}
  ed: {name: ED, shape: count, points: 5, per: 2, least: 0, says: ["# ED", "# rED", "# resistant ED", "ED #"]}
  width:
    name: extra width
    shape: count
    points: 5
    per: 2
    signed: true
    says: ['+#" width', '+#" wide', '+#" extra width', '+#" length', '+#" long']
  opaque:
    name: senses that it blocks
    shape: senses
    points: 5
    group_points: 10
    says: ["opaque to #", "blocks #", "#"]
  transparent:
    name: attacks that pass through
    shape: choice
    grades:
      physical: {name: Physical, value: 1/2, says: [transparent to physical attacks, transparent to physical, transparent to PD]}
      energy: {name: Energy, value: 1/2, says: [transparent to energy attacks, transparent to energy, transparent to ED]}
  feedback: {name: Feedback, shape: flag, value: -1}
shorthands:
  - says: ["#/#", "# PD/ED", "# rPD/rED", "#/# PD/ED", "#/# rPD/rED", "# DEF", "DEF #", "#/# DEF"]
    sets: {pd: "#", ed: "#"}
