name: Leaping
page: 144
str_per_inch: 5
upward_times: 1/2
standing_times: 1/2
heroic_inches_per_running: 1/2
str_per_mass_doubling: -5
