name: Find Weakness
page: 48
defense_left: 1/2
per_earlier_try: -2
prepared: 1
least_alien: -1
most_alien: -3
