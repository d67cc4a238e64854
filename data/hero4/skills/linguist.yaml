name: Linguist
page: 41
rule: skill-enhancers#linguist
group: Skill Enhancers
base: 3
example: Linguist
