name: Growth doubles reach
page: 72
kind: reading
ruling: growth-reach
rule: growth
summary: 'Every 15 points double the whole reach, as the text says: 2", 4", 8" and so on.'
