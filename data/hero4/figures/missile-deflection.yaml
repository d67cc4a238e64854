name: Missile Deflection
page: 81
each_further_roll: -2
