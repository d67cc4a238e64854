name: Active Points
page: 212
marks: [Active Points]
rule: buying-powers#cost
definition: The points in a Power with its Advantages counted and its Limitations left out. They measure its strength.
