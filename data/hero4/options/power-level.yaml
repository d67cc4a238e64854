name: Power level
page: 9
rule: heroic-and-superheroic
summary: Heroes are skilled people with equipment, or superhumans who pay points for all they have.
default: superheroic
choices: {superheroic: Superheroic, heroic: Heroic}
