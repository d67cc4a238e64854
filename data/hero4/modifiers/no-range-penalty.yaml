name: No Range Penalty
page: 96
aliases: [No Range Penalties, No Range Modifier, No Range Mod, No RMod, NRM, NRP]
kind: advantage
value: 1/2
fits:
  - {needs: ["range:ranged"], says: No Range Penalty is for ranged attacks that take one.}
