name: Lightning Reflexes
kind: house
source: Combat and You
rule: lightning-reflexes
rules: [initiative, talents]
book: 'There is no such Talent: DEX alone sets the order.'
summary: 'A Talent that moves you up the DEX order, ahead of others who share your Phase. The guide gives neither the
  amount nor the cost: ask your GM.'
