name: Killing damage
page: 159
multiplier_modifier: -1
lowest_multiplier: 1
stun_per_body_taken: 1
