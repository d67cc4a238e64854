name: No sights
page: 199
order: 80
ocv: 0
range_mod: -1
ruling: no-sights
