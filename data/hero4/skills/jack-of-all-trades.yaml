name: Jack of All Trades
page: 41
aliases: [JOAT]
rule: skill-enhancers#jack-of-all-trades
group: Skill Enhancers
base: 3
example: Jack of All Trades
