name: Traveler
page: 41
aliases: [Traveller]
rule: skill-enhancers#traveler
group: Skill Enhancers
base: 3
example: Traveler
