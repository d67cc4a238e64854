name: INT
aliases: [Intelligence]
page: 14
order: 5
cost: 1
base: 10
maxima: {normal: 20, age_40: 25, age_60: 30}
rule: intelligence
