name: PD
aliases: [Physical Defense]
page: 14
order: 9
cost: 1
figured_from: {str: 1/5}
maxima: {normal: 8, age_40: 6, age_60: 4}
rule: physical-defense
