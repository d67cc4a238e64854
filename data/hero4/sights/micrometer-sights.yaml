name: Micrometer Sights
page: 199
order: 20
ocv: 1
range_mod: 0
