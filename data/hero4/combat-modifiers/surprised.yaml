name: Surprised in combat
page: 151
order: 50
rule: surprised#in-combat
lists: [target]
dcv_factor: 1/2
