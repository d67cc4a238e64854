name: Using Perks
page: 43
contact_persistence: 2
contact_least_trouble: -1
contact_most_trouble: -5
income_under: {destitute: 3000, poor: 10000, middle_class: 75000, well_off: 500000, wealthy: 5000000}
modern_savings: 5000
