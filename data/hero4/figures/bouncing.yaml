name: Bouncing an attack
page: 149
levels_per_bounce: 1
