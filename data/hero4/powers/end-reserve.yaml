name: END Reserve
page: 65
aliases: [END Battery, END Res]
category: special
duration: persistent
target: self
range: self
end: none
minimum: 5
example: END Reserve 100 END, 10 REC
parts:
  end: {name: END, shape: count, points: 1, per: 10, says: ["# END"]}
  rec: {name: REC, shape: count, points: 1, least: 0, says: ["# REC", "REC #", "# Recovery"]}
  rate:
    name: recharge period
    shape: time
    free: turn
    value: -1/2
    limits_only: rec
    says: ["recharges per #", "recovers per #", "per #", "every #", "recharges every #", "recovers every #"]
shorthands:
  - {says: ["#/#"], sets: {end: "#", rec: "#"}}
  - {says: ["# REC/Turn"], sets: {rec: "#", rate: turn}}
  - {says: ["# REC/minute"], sets: {rec: "#", rate: minute}}
  - {says: ["# REC/hour"], sets: {rec: "#", rate: hour}}
  - {says: ["# REC/day"], sets: {rec: "#", rate: day}}
