name: The Night Bus
page: 184
order: 11
group: Vehicles and bases
role: Armored team van
kind: vehicle
points: 125
about:
  background: An airport shuttle, bought at auction and rebuilt around a bank truck's armor. Its sign still says Terminal 2.
  personality: Pulls to the left, and starts first time only in an emergency.
  tactics: Parks across the street as cover, lays smoke, and leaves with the wounded.
characteristics: {size: 6, body: 19, def: 10, dex: 14, spd: 3, running: 19, swimming: 0}
lines:
  - '3" radius Darkness, No Range, 4 continuing Charges (1 Turn), IIF, Bulky'
  - "Life Support (self-contained breathing)"
  - "High Range Radio Hearing, OIF, Bulky"
  - "Distinctive Features: Airport livery (Concealable, Noticed)"
  - 1d6 Unluck
