name: Force Wall
page: 71
points_per_inch: 5
hex_sides_per_inch: 3
height: 1
