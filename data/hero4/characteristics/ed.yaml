name: ED
aliases: [Energy Defense]
page: 15
order: 10
cost: 1
figured_from: {con: 1/5}
maxima: {normal: 8, age_40: 6, age_60: 4}
rule: energy-defense
