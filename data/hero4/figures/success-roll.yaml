name: The 3d6 roll
page: 146
always_succeeds: 3
always_fails: 18
characteristic_base: 9
characteristic_divisor: 5
