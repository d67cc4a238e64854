name: Autofire attacks
page: 148
margin_per_hit: 2
ocv_per_hex: -1
basic_shots: 5
