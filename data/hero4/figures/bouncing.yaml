name: Bouncing an attack
page: 150
levels_per_bounce: 1
