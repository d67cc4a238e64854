name: Scientist
page: 41
rule: skill-enhancers#scientist
group: Skill Enhancers
base: 3
example: Scientist
