name: Susceptibility
page: 126
aliases: [Susc, Suscept, Susceptible]
subject: What hurts you
example: "Susceptibility: Salt water (Common, per Turn, 1d6)"
parts:
  frequency:
    name: condition
    shape: choice
    required: true
    by_value: true
    grades:
      uncommon: {name: Uncommon, points: 5, says: [Uncommon, UC, Unc, Uncom, U, Infrequent, Uncommon circumstance, Uncommon situation]}
      common: {name: Common, points: 10, says: [Common, C, Com, Common circumstance, Common situation]}
      very-common: {name: Very Common, points: 15, says: [Very Common, VC, V Com, VCom, V Common, Very Com,
        Very Common circumstance, Very Common situation]}
  interval:
    name: time between damage
    shape: time
    starts_at: segment
    free: minute
    points: -5
    by_value: true
    says: ["per #", "#", "every #", "each #", "after #"]
  dice:
    name: damage
    shape: choice
    required: true
    by_value: true
    grades:
      1d6: {name: 1d6, points: 0, says: [1d6, 1d6 STUN, 1d6 damage, takes 1d6]}
      2d6: {name: 2d6, points: 5, says: [2d6, 2d6 STUN, 2d6 damage, takes 2d6]}
      3d6: {name: 3d6, points: 10, says: [3d6, 3d6 STUN, 3d6 damage, takes 3d6]}
  instant: {name: The effect is instant, shape: flag, covers: [interval], says: [Instant, Instant effect, Instantly]}
