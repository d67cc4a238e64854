name: Paying for the first Sense Group
page: 70
rules: [flash, darkness, images, invisibility, clairsentience]
kind: two-readings
problem: >-
  The base cost covers one sense, and each “additional” Sense Group is +10. It is unclear what the first group
  costs, and whether it uses up the one sense.
decision: >-
  Every group is +10, the first included. One single sense is always free, inside that group or outside it.
reason: >-
  The Flash and Darkness examples both pay 10 to widen one sense to its group, and nothing ties the group to that
  sense.
