name: Has Combat Sense (house rule)
option: house-combat-sense
order: 124
rule: house-talents#combat-sense
lists: [attacker, target]
cancels: senses
