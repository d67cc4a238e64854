name: Full move
page: 142
marks: [full move]
rule: combat-movement
definition: A move of more than half your inches. It takes the whole Phase.
