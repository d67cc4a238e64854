name: Double Jointed
page: 48
base: 3
example: Double Jointed
