name: END
aliases: [Endurance]
page: 15
order: 13
cost: 1/2
figured_from: {con: 2}
maxima: {normal: 50, age_40: 40, age_60: 30}
rule: end
