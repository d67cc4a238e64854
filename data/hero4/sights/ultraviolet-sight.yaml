name: Ultraviolet Sighting
page: 199
order: 70
ocv: 0
range_mod: 0
