name: Regeneration
page: 82
aliases: [Regen, Regenerate]
category: special
duration: persistent
target: self
range: self
end: none
minimum: 10
example: Regeneration 2 BODY per Turn
writes: "Regeneration {body}"
parts:
  body: {name: BODY, shape: count, points: 10, required: true, says: ["# BODY"], ruling: regeneration-minimum}
  rate: {name: period, shape: time, free: turn, value: -1/4, says: ["per #", "every #", "each #", "once per #"]}
shorthands:
  - {says: ["# BODY/Turn"], sets: {body: "#", rate: turn}}
  - {says: ["# BODY/minute"], sets: {body: "#", rate: minute}}
  - {says: ["# BODY/5 minutes"], sets: {body: "#", rate: 5-minutes}}
  - {says: ["# BODY/hour"], sets: {body: "#", rate: hour}}
  - {says: ["# BODY/5 hours"], sets: {body: "#", rate: 5-hours}}
  - {says: ["# BODY/day"], sets: {body: "#", rate: day}}
  - {says: ["# BODY/week"], sets: {body: "#", rate: week}}
