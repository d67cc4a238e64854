name: Superheroic
page: 213
marks: [superheroic game, superheroic games]
rule: endurance#power-level
definition: A campaign in which most player characters have superhuman Powers.
