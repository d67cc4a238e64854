name: Detect
page: 67
category: special
duration: persistent
target: self
range: self
end: none
rule: enhanced-senses#detect
base: 3
example: Detect (magic), Sense, Range
subject: what it detects
parts:
  sense: {name: Sense, shape: flag, points: 2, says: [Sense, as a Sense]}
  perception:
    name: bonus to the PER Roll
    shape: count
    points: 2
    most: 99
    says: ["+# to PER Roll", "+# PER", "+# to roll", "+# Perception", "+# to Perception Roll"]
  ranged: {name: Range, shape: flag, points: 5, says: [Range, Ranged, Ranged Sense]}
  discriminatory: {name: Discriminatory, shape: flag, points: 5, says: [Discriminatory, Discriminatory Sense]}
  targeting: {name: Targeting, shape: flag, points: 20, says: [Targeting, Targeting Sense]}
  all-round: {name: 360 Degrees, shape: flag, points: 10, says: [360 Degrees, 360 Degree Sensing, 360°, "360"]}
  telescopic:
    name: Telescopic
    shape: count
    points: 3
    per: 2
    most: 200
    ruling: detect-parabolic
    says: ["+# Telescopic", "Telescopic +#", "+# Telescopic Sense", "+# Parabolic", "Parabolic +#"]
