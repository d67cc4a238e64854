name: "Thrown: neither balanced nor aerodynamic"
page: 152
order: 180
rule: thrown-objects
lists: [thrown]
range: -4
