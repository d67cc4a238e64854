name: Sacrifice Throw adds velocity
page: 157
kind: reading
ruling: sacrifice-throw-velocity
rule: sacrifice-throw
summary: Like a Martial Throw, it adds 1d6 for each full 5" of the target's velocity.
changes:
  maneuvers/sacrifice-throw.damage.velocity_per_die: 5
  maneuvers/sacrifice-throw.damage.target_velocity: true
  maneuvers/sacrifice-throw.damage.velocity_ground: reading-sacrifice-throw-velocity
