name: Beam
page: 109
aliases: [Beam Attack, Beam Weapon, Beam Effect]
kind: limitation
value: -1/4
fits:
  - {needs: ["power:energy-blast"], says: Beam is only for Energy Blast.}
