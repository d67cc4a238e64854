name: Laser Spotting Sight
page: 199
order: 50
ocv: 1
range_mod: 1
unbraced: true
farthest: 64
