name: Power levels
largest_die: 20
