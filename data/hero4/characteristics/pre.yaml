name: PRE
aliases: [Presence]
page: 14
order: 7
cost: 1
base: 10
maxima: {normal: 20, age_40: 25, age_60: 30}
rule: presence
