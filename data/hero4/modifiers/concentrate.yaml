name: Concentrate
page: 104
aliases: [Concentration, Conc, Requires Concentration, Must Concentrate]
kind: limitation
parts:
  dcv:
    name: DCV
    shape: choice
    required: true
    by_value: true
    grades:
      half: {name: ½ DCV, value: -1/4}
      zero: {name: 0 DCV, value: -1/2, says: [0 DCV, DCV 0, no DCV]}
  throughout:
    name: Throughout
    shape: flag
    times: 2
    by_value: true
    says: [throughout, constant, continuous, throughout its duration]
    help: For a Constant Power that needs it all the while it is on.
