name: Attack Versus Limited Defense
page: 92
aliases: [AVLD, Limited Defense]
kind: advantage
value: 1 1/2
subject: The defense that applies
effects: {tags: [avld, stun-only, alters-damage]}
fits:
  - {needs: [attack], says: AVLD is for attacks.}
