name: Entangled
page: 67
order: 100
rule: combat-modifiers#dcv
lists: [target]
dcv_factor: 0
