name: EGO
page: 14
order: 6
cost: 2
base: 10
maxima: {normal: 20, age_40: 25, age_60: 30}
rule: ego
