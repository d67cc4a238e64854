name: Animals' abilities
page: 196
columns:
  ability: {label: Ability}
  cost: {label: Printed cost}
rows:
  - {animal: lion, cost: 24, ability: 'Claws: 2d6 HKA, Reduced Penetration (twice 1d6; twice 2d6 with STR)'}
  - {animal: lion, cost: 15, ability: 'Bite: 1d6 HKA (2d6 with STR)'}
  - {animal: lion, cost: 10, ability: '+2 levels, hand-to-hand'}
  - {animal: lion, cost: 9, ability: 'Roar: +15 PRE, to frighten only (-½), while roaring (-¼)'}
  - {animal: lion, cost: 1, ability: 'Armor, 1 PD'}
  - {animal: lion, cost: 20, ability: 'Running +10"'}
  - {animal: lion, cost: 6, ability: '+2 PER, every sense'}
  - {animal: lion, cost: 4, ability: '+2 PER, hearing and smell'}
  - {animal: lion, cost: 5, ability: 'Ultraviolet Vision'}
  - {animal: lion, cost: 10, ability: 'Tracking Scent'}
  - {animal: lion, cost: 3, ability: 'Climbing 13-'}
  - {animal: lion, cost: 5, ability: 'Concealment 11-'}
  - {animal: lion, cost: 5, ability: 'Stealth 14-'}
  - {animal: bear, cost: 15, ability: 'Bite: 1d6 HKA (2d6 with STR)'}
  - {animal: bear, cost: 16, ability: 'Claws: 1d6+1 HKA, Reduced Penetration (twice 1d6-1; twice 1d6+1 with STR)'}
  - {animal: bear, cost: 5, ability: '+1 level, hand-to-hand'}
  - {animal: bear, cost: 3, ability: 'Armor, 2 PD'}
  - {animal: bear, cost: 7, ability: 'Density Increase, 5 points, Persistent, Always On'}
  - {animal: bear, cost: 6, ability: 'Growl: +10 PRE, to frighten only (-½), while growling (-¼)'}
  - {animal: bear, cost: 3, ability: '+1 PER, every sense'}
  - {animal: bear, cost: 4, ability: '+2 PER, smell'}
  - {animal: bear, cost: 3, ability: 'Climbing 12-'}
  - {animal: bear, cost: 3, ability: 'Concealment 10-'}
  - {animal: bear, cost: -4, ability: 'Running -2"'}
  - {animal: horse, cost: 16, ability: 'Bite: 1d6+1 HKA, Reduced Penetration (twice ½d6; twice 1d6+1 with STR)'}
  - {animal: horse, cost: 9, ability: 'Kick: +3d6 HA'}
  - {animal: horse, cost: 20, ability: 'Growth (-2 DCV), Persistent, Always On'}
  - {animal: horse, cost: 15, ability: '+3 levels, hand-to-hand'}
  - {animal: horse, cost: 5, ability: 'Armor, 2 PD and 1 ED'}
  - {animal: horse, cost: 24, ability: 'Running +12"'}
  - {animal: horse, cost: 8, ability: '+4 PER, hearing'}
