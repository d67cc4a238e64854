name: Scholar
page: 41
group: Skill Enhancers
base: 3
example: Scholar
