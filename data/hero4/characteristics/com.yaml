name: COM
aliases: [Comeliness]
page: 14
order: 8
cost: 1/2
base: 10
maxima: {normal: 20, age_40: 20, age_60: 20}
rule: comeliness
