name: House rules
source: Combat and You
hurt_below: 1/2
stun_per_time_step: 10
push: 5
great_push: 15
great_push_margin: 6
points_per_free_level: 10
