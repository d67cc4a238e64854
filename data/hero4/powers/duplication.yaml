name: Duplication
page: 64
category: special
duration: persistent
target: self
range: self
end: none
minimum: 20
example: Duplication (150-point second form)
writes: Duplication
parts:
  points:
    name: second form's points
    shape: count
    points: 2
    per: 5
    minimum: 20
    required: true
    says:
      - "#-point second form"
      - "#-point form"
      - "one #-point form"
      - "#-point duplicate"
      - "one #-point duplicate"
      - "second form # points"
      - "# points"
  more:
    name: points of each further form
    shape: count
    points: 1
    per: 5
    minimum: 10
    repeats: true
    says:
      - "another #-point form"
      - "another #-point duplicate"
      - "additional #-point form"
      - "additional #-point duplicate"
      - "extra #-point form"
      - "extra #-point duplicate"
      - "#-point third form"
      - "#-point fourth form"
      - "#-point fifth form"
      - "#-point additional form"
      - "third form # points"
shorthands:
  - says: ["2 #-point forms", "2 forms of # points each", "2 forms of # points", "2 #-point duplicates", "2 duplicates of # points each", "2 duplicates of # points"]
    sets: {points: "#", more: ["#"]}
  - says: ["3 #-point forms", "3 forms of # points each", "3 forms of # points", "3 #-point duplicates", "3 duplicates of # points each", "3 duplicates of # points"]
    sets: {points: "#", more: ["#", "#"]}
  - says: ["4 #-point forms", "4 forms of # points each", "4 forms of # points", "4 #-point duplicates", "4 duplicates of # points each", "4 duplicates of # points"]
    sets: {points: "#", more: ["#", "#", "#"]}
  - says: ["5 #-point forms", "5 forms of # points each", "5 forms of # points", "5 #-point duplicates", "5 duplicates of # points each", "5 duplicates of # points"]
    sets: {points: "#", more: ["#", "#", "#", "#"]}
  - says: ["6 #-point forms", "6 forms of # points each", "6 forms of # points", "6 #-point duplicates", "6 duplicates of # points each", "6 duplicates of # points"]
    sets: {points: "#", more: ["#", "#", "#", "#", "#"]}
  - says: ["7 #-point forms", "7 forms of # points each", "7 forms of # points", "7 #-point duplicates", "7 duplicates of # points each", "7 duplicates of # points"]
    sets: {points: "#", more: ["#", "#", "#", "#", "#", "#"]}
  - says: ["8 #-point forms", "8 forms of # points each", "8 forms of # points", "8 #-point duplicates", "8 duplicates of # points each", "8 duplicates of # points"]
    sets: {points: "#", more: ["#", "#", "#", "#", "#", "#", "#"]}
