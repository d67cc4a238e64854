name: SPD
aliases: [Speed]
page: 15
order: 11
cost: 10
figured_from: {dex: 1/10}
plus: 1
keeps_fraction: true
maxima: {normal: 4, age_40: 4, age_60: 4}
rule: speed
