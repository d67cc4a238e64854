name: Drain
page: 64
category: adjustment
duration: instant
target: dcv
range: none
end: points
minimum: 10
example: 3d6 Drain STR
subject: What it drains
parts:
  dice: {name: dice, shape: dice, points: 10, required: true}
  return:
    name: return rate
    shape: time
    free: turn
    value: 1/4
    says: ["returns 5 points per #", "returns 5 per #", "5 points per #", "returns per #", "fades 5 points per #"]
  scope:
    name: scope
    shape: choice
    grades:
      any-one: {name: Any one related Power, value: 1/4, says: [any one related Power, any one * Power]}
      all: {name: All related Powers, value: 2, says: [all related Powers, all * Powers]}
