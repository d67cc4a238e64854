name: Iron Sights
page: 199
order: 10
ocv: 0
range_mod: 0
