name: The range of a Power
rules: [hb-basic-attack]
problem: The usual range is given both as 25 feet and as 6 spaces, but a space is 5 feet.
decision: >-
  25 feet, which is 5 spaces. A table that prefers 6 spaces has a range of 30 feet. The tool takes any range.
reason: Every other distance in the chapter is 5 feet to the space.
