name: Animals
page: 196
no_manipulation: 15
base_points: 50
horse_size_dcv: -2
