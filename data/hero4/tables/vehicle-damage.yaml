name: Damage to vehicles
page: 192
columns:
  die: {label: 1d6}
  name: {label: The vehicle loses}
rows:
  - {id: noncombat, die: 1, name: One ×2 of noncombat movement}
  - {id: movement, die: 2, name: 5" of combat movement}
  - {id: power, die: 3, name: Its largest Power}
  - {id: str, die: 4, name: 10 STR}
  - {id: dex, die: 5, name: 5 DEX}
  - {id: spd, die: 6, name: 1 SPD}
