name: No Normal Defense
page: 96
aliases: [NND, No Normal Defense Attack, NND Attack]
kind: advantage
value: 1
subject: The defense that stops it
effects: {tags: [nnd, stun-only, alters-damage]}
fits:
  - {needs: [attack], says: No Normal Defense is for attacks.}
  - {excludes: [avld], says: An attack with No Normal Defense has no use for AVLD.}
