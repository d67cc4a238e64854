name: Side Effects
page: 111
aliases: [Side FX]
kind: limitation
subject: What happens
parts:
  size:
    name: size
    shape: choice
    required: true
    by_value: true
    grades:
      half: {name: Half strength, value: -1/2, says: [half strength, minor, 30 points, 30 Active Points, 30 AP]}
      full: {name: Full strength, value: -1, says: [full strength, major, 60 points, 60 Active Points, 60 AP]}
