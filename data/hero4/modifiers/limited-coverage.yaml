name: Limited Coverage
page: 186
kind: limitation
parts:
  arc:
    name: arc
    shape: choice
    by_value: true
    required: true
    grades:
      sixty: {name: 60 degrees, value: -1, says: [60 degrees, one hex side]}
      half: {name: 180 degrees, value: -1/2, says: [180 degrees, three hex sides]}
      all: {name: All round, says: [360 degrees, all round]}
  level:
    name: Same level only
    shape: flag
    value: -1/4
    says: [same level only, only on same level, same horizontal level, only on same horizontal level]
  open:
    name: Passengers unprotected
    shape: flag
    value: -1/2
    says: [passengers unprotected, does not protect passengers]
fits:
  - {needs: [defense], says: Limited Coverage is for a vehicle's defenses.}
