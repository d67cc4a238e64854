name: Infrared Sighting
page: 199
order: 60
ocv: 0
range_mod: 0
