name: Blinded or deafened by a Flash (house rule)
option: house-flash-effect
order: 122
rule: house-flash#effect
lists: [attacker, target]
ocv_factor: 1/2
dcv_factor: 1/2
hand_to_hand_only: true
scale: senses
