name: Skills
page: 84
aliases: [Skills as Powers]
category: special
duration: persistent
target: self
range: self
end: none
example: 3 points of Skills (Stealth), OIF
subject: Which Skills
writes: "{points} of Skills"
parts:
  points: {name: points, shape: count, points: 1, required: true, says: ["# points"]}
