name: Hand-to-hand (HTH)
page: 153
aliases: [HTH, H-to-H, melee]
marks: [HTH]
rule: combat-maneuvers
definition: Fighting without ranged attacks, either bare-handed or with melee weapons.
