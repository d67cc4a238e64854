name: Simulate Death
page: 50
minutes: 5
per_step: -1
in_a_phase: -3
oversleep_dice: 1
paramedic: -5
slower: 10
