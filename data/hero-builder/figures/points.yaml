name: Action and Hero Points
most_held: 8
per_round: 1
rest_hours: 1
actions: 1
dice: 2d12
hero_multiple: 2
