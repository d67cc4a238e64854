name: Autofire
page: 92
aliases: [AF, Auto Fire, Auto]
kind: advantage
value: 1/2
effects: {tags: [autofire]}
parts:
  shots:
    name: shots
    shape: doubling
    free: 5
    default: 5
    least: 2
    value: 1/2
    by_value: true
    says: ["# shots", "x#", "up to # shots", "max # shots"]
fits:
  - {needs: [attack], says: Autofire is for attacks.}
  - {excludes: ["power:telekinesis", "power:summon"], says: Autofire does not work with this Power.}
