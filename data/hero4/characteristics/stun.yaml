name: STUN
page: 15
order: 14
cost: 1
figured_from: {body: 1, str: 1/2, con: 1/2}
maxima: {normal: 50, age_40: 40, age_60: 30}
rule: stun
