name: DEX
aliases: [Dexterity]
page: 14
order: 2
cost: 3
base: 10
maxima: {normal: 20, age_40: 20, age_60: 20}
rule: dexterity
