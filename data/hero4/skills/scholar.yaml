name: Scholar
page: 41
rule: skill-enhancers#scholar
group: Skill Enhancers
base: 3
example: Scholar
