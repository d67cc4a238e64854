name: REC
aliases: [Recovery]
page: 15
order: 12
cost: 2
figured_from: {str: 1/5, con: 1/5}
maxima: {normal: 10, age_40: 8, age_60: 6}
rule: rec
