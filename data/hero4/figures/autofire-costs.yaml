name: What Autofire adds to other costs
page: 92
reduced_end_times: 2
unusual_value: 1
unusual_categories: [adjustment, mental]
unusual_powers: [dispel, entangle, flash, suppress, transform]
unusual_modifiers:
  - area-effect
  - attack-versus-limited-defense
  - based-on-ecv
  - damage-shield
  - explosion
  - no-normal-defense
  - usable-against-others
