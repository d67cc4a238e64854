name: Defenses adjusted at half effect
page: 54
columns:
  name: {label: Defense}
rows:
  - {id: pd, name: PD}
  - {id: ed, name: ED}
  - {id: pre, name: PRE, ruling: adjustment-presence}
  - {id: armor, name: Armor}
  - {id: force-field, name: Force Field}
  - {id: damage-resistance, name: Damage Resistance}
  - {id: mental-defense, name: Mental Defense}
  - {id: flash-defense, name: Flash Defense}
  - {id: power-defense, name: Power Defense}
  - {id: lack-of-weakness, name: Lack of Weakness}
  - {id: knockback-resistance, name: Knockback Resistance}
