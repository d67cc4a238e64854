name: Knockback modifiers
page: 166
columns:
  name: {label: Circumstance}
  dice: {label: Dice rolled, format: signed-d6}
rows:
  - {id: airborne, name: Target in the air, dice: -1, aliases: [flying]}
  - {id: rolled-with, name: Target rolled with the punch, dice: -1}
  - {id: underwater, name: Target underwater, dice: 1}
  - {id: clinging, name: Target Clinging to a surface, dice: 1}
  - {id: killing, name: Killing Attack, dice: 1}
  - {id: martial, name: Martial maneuver, dice: 1}
