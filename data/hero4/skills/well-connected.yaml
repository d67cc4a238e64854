name: Well-Connected
page: 41
rule: skill-enhancers#well-connected
group: Skill Enhancers
base: 3
example: Well-Connected
