name: Area attacks
page: 147
hex_dcv: 3
adjacent_hex_dcv: 0
inches_per_point: 1
most_of_range: 1/2
