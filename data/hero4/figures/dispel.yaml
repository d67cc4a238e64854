name: Dispel
page: 94
difficult_factor: 2
