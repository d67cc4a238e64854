name: Stunned
page: 160
order: 70
rule: stunning
lists: [target]
dcv_factor: 1/2
