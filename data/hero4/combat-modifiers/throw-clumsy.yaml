name: "Thrown: neither balanced nor aerodynamic"
page: 151
order: 180
rule: thrown-objects
lists: [thrown]
range: -4
