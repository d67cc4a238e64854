name: Multiform
page: 82
aliases: [Multi-form]
category: special
duration: persistent
target: self
range: self
end: none
minimum: 20
example: Multiform (200-point second form)
writes: Multiform
parts:
  points:
    name: second form's points
    shape: count
    points: 1
    per: 5
    minimum: 20
    required: true
    says:
      - "#-point second form"
      - "#-point form"
      - "one #-point form"
      - "#-point alternate form"
      - "second form # points"
      - "# points"
  more:
    name: points of each further form
    shape: count
    points: 1
    per: 10
    minimum: 10
    repeats: true
    says:
      - "another #-point form"
      - "additional #-point form"
      - "extra #-point form"
      - "#-point third form"
      - "#-point fourth form"
      - "#-point fifth form"
      - "#-point additional form"
      - "third form # points"
shorthands:
  - says: ["2 #-point forms", "2 forms of # points each", "2 forms of # points"]
    sets: {points: "#", more: ["#"]}
  - says: ["3 #-point forms", "3 forms of # points each", "3 forms of # points"]
    sets: {points: "#", more: ["#", "#"]}
  - says: ["4 #-point forms", "4 forms of # points each", "4 forms of # points"]
    sets: {points: "#", more: ["#", "#", "#"]}
  - says: ["5 #-point forms", "5 forms of # points each", "5 forms of # points"]
    sets: {points: "#", more: ["#", "#", "#", "#"]}
  - says: ["6 #-point forms", "6 forms of # points each", "6 forms of # points"]
    sets: {points: "#", more: ["#", "#", "#", "#", "#"]}
  - says: ["7 #-point forms", "7 forms of # points each", "7 forms of # points"]
    sets: {points: "#", more: ["#", "#", "#", "#", "#", "#"]}
  - says: ["8 #-point forms", "8 forms of # points each", "8 forms of # points"]
    sets: {points: "#", more: ["#", "#", "#", "#", "#", "#", "#"]}
