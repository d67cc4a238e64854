name: Limited Arc of Fire
page: 190
aliases: [Arc of Fire, Limited Arc]
kind: limitation
parts:
  arc:
    name: arc
    shape: choice
    by_value: true
    required: true
    grades:
      row: {name: One hex row, value: -3/4, says: [one hex row, hex row]}
      sixty: {name: 60 degrees, value: -1/2, says: [60 degrees]}
      half: {name: 180 degrees, value: -1/4, says: [180 degrees]}
      all: {name: All round, says: [360 degrees, all round]}
  level:
    name: Same level only
    shape: flag
    value: -1/4
    says: [same level only, only on same level, same horizontal level, only on same horizontal level]
fits:
  - {needs: [attack], says: Limited Arc of Fire is for a vehicle's weapons.}
