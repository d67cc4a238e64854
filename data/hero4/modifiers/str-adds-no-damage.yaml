name: STR Adds No Damage
page: 204
aliases: [STR Can't Add Damage, STR Min Can't Add Damage, Can't Add Damage with STR Min, STR Min Doesn't Add Damage]
kind: limitation
heroic_only: true
rule: building-weapons
value: -1/2
fits:
  - {needs: ["has:str-minimum"], says: STR Adds No Damage is only for a weapon with a STR Minimum.}
