name: Superheroic
page: 213
marks: [superheroic game, superheroic games]
rule: heroic-and-superheroic
definition: A campaign in which most player characters have superhuman Powers.
