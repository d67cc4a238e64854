name: Charges
page: 103
clips_per_level: 2
clips_per_advantage_level: 4
extra_phase_levels: 1
recoverable_levels: 2
value_per_further_doubling: 1/4
