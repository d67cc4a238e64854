name: BODY
page: 14
order: 4
cost: 2
base: 10
maxima: {normal: 20, age_40: 15, age_60: 10}
rule: body
