name: STR
aliases: [Strength]
page: 14
order: 1
cost: 1
base: 10
maxima: {normal: 20, age_40: 15, age_60: 10}
rule: strength
