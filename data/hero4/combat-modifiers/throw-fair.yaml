name: "Thrown: balanced or aerodynamic, not both"
page: 152
order: 170
rule: thrown-objects
lists: [thrown]
range: -2
