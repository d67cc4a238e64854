name: Lack of Weakness
page: 75
aliases: [LoW]
category: special
duration: persistent
target: self
range: self
end: none
minimum: 5
example: Lack of Weakness -5
writes: "Lack of Weakness {points}"
parts:
  points:
    name: penalty
    shape: count
    points: 1
    required: true
    says: ["-#", "-# to Find Weakness", "-# to Find Weakness Rolls", "-# to roll"]
