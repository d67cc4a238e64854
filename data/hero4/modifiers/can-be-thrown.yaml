name: Can Be Thrown
page: 205
aliases: [Throwable]
kind: advantage
rule: building-weapons
value: 1/2
fits:
  - {needs: ["power:hand-to-hand-attack", "power:hand-to-hand-killing-attack"], says: Can Be Thrown is for a melee weapon.}
