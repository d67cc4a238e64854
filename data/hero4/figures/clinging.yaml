name: Clinging
page: 61
inches_per_climb: 2
