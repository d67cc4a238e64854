name: Levels of effect
usual_levels: 1
fast_squad_levels: 2
broke_extra_levels: 1
broke_cost: 1
