name: Perception
page: 138
smell_in_combat: -5
