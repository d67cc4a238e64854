name: "Thrown: balanced or aerodynamic, not both"
page: 151
order: 170
rule: thrown-objects
lists: [thrown]
range: -2
