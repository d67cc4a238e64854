name: Mind Scan
page: 80
aliases: [Mind Scanning, Mindscan, Mental Scan]
category: mental
duration: instant
target: ecv
range: unlimited
end: points
minimum: 10
example: 10d6 Mind Scan, +3 to Attack Roll
effects: {tags: [attack]}
parts:
  dice: {name: dice, shape: dice, points: 5, required: true}
  attack-roll:
    name: bonus to the Attack Roll
    shape: count
    points: 2
    says: ["+# to Attack Roll", "+# ECV", "+# OECV", "+# to Roll", "+# to Hit", "+# to ECV Roll", "+# to ECV Attack Roll", "+# to Ego Attack Roll"]
