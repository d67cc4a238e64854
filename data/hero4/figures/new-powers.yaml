name: Designing new Powers
page: 209
good_from: 40
good_to: 50
superb: 75
points_per_die: 5
