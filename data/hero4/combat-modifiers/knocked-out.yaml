name: Knocked Out
page: 160
order: 80
rule: knockout
lists: [target]
dcv_factor: 0
out_of_combat: true
aim_factor: 1/2
aim_ruling: halved-placed-shots
