name: Only in Hero ID
page: 110
aliases: [OIHID, OHID, Hero ID, Hero ID Only, Only in Heroic ID, Only in Hero Identity, Only in Heroic Identity,
          Only Works in Hero ID, Only in Hero Form, Only in Heroic Form]
kind: limitation
value: -1/4
fits:
  - {excludes: [focus], says: Only in Hero ID does not usually go with a Focus.}
