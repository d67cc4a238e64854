name: Small and Full Power
small_actions: 1
small_base: 3
small_per_level: 3
full_actions: 2
full_multiple: 1 1/2
