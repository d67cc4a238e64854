name: Variable Limitations
page: 111
aliases: [Variable Lim, Variable Lims, Var Lim]
kind: limitation
subject: The Limitations to choose from
takes_rest: true
parts:
  total:
    name: total
    shape: choice
    required: true
    by_value: true
    ruling: variable-limitations-value
    grades:
      quarter: {name: Must total -½, value: -1/4, says: [must total -½, -½ worth]}
      half: {name: Must total -1, value: -1/2, says: [must total -1, -1 worth]}
      three-quarters: {name: Must total -1½, value: -3/4, says: [must total -1½, -1½ worth]}
      one: {name: Must total -2, value: -1, says: [must total -2, -2 worth]}
      one-and-a-quarter: {name: Must total -2½, value: -1 1/4, says: [must total -2½, -2½ worth]}
      one-and-a-half: {name: Must total -3, value: -1 1/2, says: [must total -3, -3 worth]}
      one-and-three-quarters: {name: Must total -3½, value: -1 3/4, says: [must total -3½, -3½ worth]}
      two: {name: Must total -4, value: -2, says: [must total -4, -4 worth]}
