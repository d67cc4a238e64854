name: The range of a Power
page: 65
inches_per_point: 5
