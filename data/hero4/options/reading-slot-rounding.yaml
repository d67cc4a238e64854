name: A slot pays for every point that it holds
page: 115
kind: reading
ruling: slot-rounding
rule: multipower
rules: [power-frameworks]
summary: 'A slot holds no more than its cost pays for, so its share rounds up: a flexible slot of 62 points costs 13.'
