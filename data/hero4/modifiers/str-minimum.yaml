name: STR Minimum
page: 204
aliases: [STR Min, Strength Minimum, Has a STR Min]
kind: limitation
heroic_only: true
rule: building-weapons
parts:
  strength:
    name: STR needed
    shape: count
    most: 500
    says: ["#"]
    help: Priced by how far it is from the calculated figure.
  basis:
    name: share of the Active Points
    shape: choice
    default: half
    by_value: true
    grades:
      half: {name: Half the Active Points, value: -1, says: [half Active Points, half Active, melee, bow]}
      third: {name: A third of the Active Points, value: -3/4, says: [third of Active Points, third Active, gun]}
  shift:
    name: change to the calculated figure
    shape: choice
    by_value: true
    help: Leave it out if you give the STR needed.
    grades:
      ten-lower: {name: Ten lower, value: 1, says: [ten lower, 10 lower]}
      five-lower: {name: Five lower, value: 1/2, says: [five lower, 5 lower]}
      five-higher: {name: Five higher, value: -1/2, says: [five higher, 5 higher]}
