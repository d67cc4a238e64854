name: Damage Shield
page: 93
aliases: [Dmg Shield, Mental Damage Shield]
kind: advantage
value: 1/2
effects: {duration: constant, range: none}
fits:
  - {needs: [attack], says: Damage Shield is for attacks.}
