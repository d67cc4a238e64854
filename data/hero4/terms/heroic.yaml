name: Heroic
page: 212
marks: [heroic game, heroic games]
rule: heroic-and-superheroic
definition: A campaign about capable but ordinary people, who lean on Skills more than on Powers.
