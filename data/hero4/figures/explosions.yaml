name: Explosions
page: 150
inches_per_class: 1
