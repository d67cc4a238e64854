name: Nightline
page: 11
order: 4
group: Superheroes
role: Mentalist
type: superhero
about:
  background: Desmond Achterberg hosted a late-night call-in show until he began to answer callers before they spoke.
  personality: Gentle, sleepless and strict about other people's secrets.
  tactics: Hangs back with a clear view. Stuns the armored, orders henchmen to sit down, and finds whoever ran away.
characteristics: {dex: 18, con: 18, int: 18, ego: 23, pre: 18, pd: 7, ed: 7, spd: 5, rec: 8, end: 46, stun: 28}
lines:
  - line: Multipower (50-point reserve)
    slots: [u 5d6 Ego Attack, u 10d6 Telepathy, u 10d6 Mind Control, u 10d6 Mind Scan]
  - "Armor 10 PD/10 ED, OIF"
  - 8 points Mental Defense
  - "Mind Link, any one mind"
  - Conversation
  - Persuasion
  - Streetwise
  - "PS: Radio host"
  - "Favor: A grateful caller"
  - Secret Identity
  - "Psychological Limitation: Will not kill (Common, Total)"
  - "Psychological Limitation: Never repeats a secret (Common, Strong)"
  - "Psychological Limitation: Tries talking first (Very Common, Moderate)"
  - "Physical Limitation: Cannot think in crowds (Frequently, Greatly)"
  - "Hunted: The Listening Post (More Powerful, 11-, NCI)"
  - "DNPC: His producer, Marnie (Normal, 11-)"
  - "Vulnerability: Sonics (Uncommon, 2x, STUN)"
  - "Distinctive Features: A well-known voice (Concealable, Noticed)"
  - "Reputation: Knows what you did (11-)"
