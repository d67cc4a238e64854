name: Stunned
page: 161
order: 70
rule: stunning
lists: [target]
dcv_factor: 1/2
