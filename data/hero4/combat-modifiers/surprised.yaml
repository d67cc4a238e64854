name: Surprised in combat
page: 152
order: 50
rule: surprised#in-combat
lists: [target]
dcv_factor: 1/2
