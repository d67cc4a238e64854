name: Explosions
page: 151
inches_per_class: 1
