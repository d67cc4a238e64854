name: Only up to the Absorption roll
page: 58
aliases: [Only up to amount rolled by Absorption, Only up to amount absorbed, Only up to Absorption]
rule: absorption
kind: limitation
value: -1/2
fits:
  - {needs: [defense], says: This Limitation is for a defense that is bought to go with Absorption.}
