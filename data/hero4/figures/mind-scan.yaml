name: Mind Scan
page: 80
crowd_factor: 10
modifier_per_step: -2
familiarity_least: 1
familiarity_most: 5
