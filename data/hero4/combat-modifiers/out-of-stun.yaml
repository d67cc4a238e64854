name: Stunned, with no STUN left (house rule)
option: house-stunned
order: 75
rule: house-stun#stunned
lists: [target]
dcv_factor: 0
