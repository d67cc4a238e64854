name: Knockdown
page: 165
impairing_hexes: 1
body_per_hex: 2
