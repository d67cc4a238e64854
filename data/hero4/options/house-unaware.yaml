name: Unaware of an attack
kind: house
source: Combat and You
rule: surprised#out-of-combat
rules: [combat-modifiers]
book: Surprise out of combat halves your DCV and doubles the STUN.
summary: If you neither notice an attack nor are ready to fight, your DCV is 0. If you are ready but miss the attack coming,
  it is halved.
changes:
  combat-modifiers/unaware.dcv_factor: 0
  combat-modifiers/unaware.name: Surprised out of combat (house rule)
outdates:
  combat-modifiers/surprised.dcv_factor: ×0 if out of combat
