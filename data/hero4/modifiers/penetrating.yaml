name: Penetrating
page: 96
aliases: [Pen, Penetration, Penetrating Attack, Penetration Attack]
kind: advantage
value: 1/2
effects: {tags: [penetrating, alters-damage]}
fits:
  - {needs: [attack], says: Penetrating is for attacks.}
  - {excludes: ["power:flash"], says: Penetrating cannot go on an attack that sets its BODY count against a defense.}
