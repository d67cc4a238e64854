name: Surprised out of combat
page: 151
order: 60
rule: surprised#out-of-combat
lists: [target]
dcv_factor: 1/2
out_of_combat: true
aim_factor: 1/2
