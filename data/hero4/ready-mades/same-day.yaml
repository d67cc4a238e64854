name: Same Day
page: 11
order: 5
group: Superheroes
role: Speedster
type: superhero
about:
  background: Bicycle courier Juno Batalha signed for a parcel that was due to arrive last Tuesday. She has been early ever since.
  personality: Friendly, impatient and always eating.
  tactics: Clears the bystanders, then picks off gunmen one by one. Never ends her move beside a brick.
characteristics: {str: 15, dex: 29, con: 20, int: 13, pre: 13, com: 14, pd: 9, ed: 9, spd: 7, rec: 10, end: 56}
lines:
  - +19" Running
  - +7d6 Hand-to-Hand Attack
  - "Armor 8 PD/8 ED, OIF"
  - Clinging
  - Instant Change
  - Absolute Time Sense
  - Breakfall
  - Sleight of Hand
  - "CK: Home city"
  - "PS: Courier"
  - "Favor: A pizza cook"
  - Secret Identity
  - "Psychological Limitation: Will not kill (Common, Total)"
  - "Psychological Limitation: Impatient (Very Common, Strong)"
  - "Physical Limitation: Must eat constantly (Frequently, Greatly)"
  - "Hunted: Whoever sent the parcel (More Powerful, 11-)"
  - "DNPC: Her roommate, Col (Normal, 11-)"
  - "Vulnerability: Cold (Uncommon, 2x, STUN)"
  - "Distinctive Features: Blurs at the edges (Concealable, Noticed)"
  - "Reputation: Reckless (11-)"
  - "Rivalry: A flying hero (Professional)"
  - 1d6 Unluck
  - Poor
