name: Caisson
page: 11
order: 1
group: Superheroes
role: Brick
type: superhero
about:
  background: Odile Marchetti was pouring a bridge footing when the river broke in. She walked out nine days later, mostly concrete.
  personality: Patient, blunt and privately afraid of hurting someone. She cannot pass bad workmanship without comment.
  tactics: Leaps into the middle and draws fire. Grabs whoever is hardest to hit and holds them for her friends.
characteristics: {str: 60, dex: 18, con: 28, body: 15, int: 13, ego: 11, pre: 20, com: 8, pd: 26, ed: 22, spd: 4, rec: 20, stun: 63}
lines:
  - Damage Resistance 16 PD/14 ED
  - Knockback Resistance -4"
  - Life Support (self-contained breathing)
  - +6" Superleap
  - +3 with Hand-to-Hand Combat
  - Demolitions
  - Mechanics
  - "PS: Civil engineer"
  - "CK: Bridges and tunnels"
  - "Contact: City inspector 11-"
  - Public Identity
  - "Distinctive Features: Living concrete (Not Concealable, Major Reaction)"
  - "Psychological Limitation: Will not kill (Common, Total)"
  - "Psychological Limitation: Afraid of hurting people (Common, Strong)"
  - "Physical Limitation: Numb, clumsy hands (Frequently, Greatly)"
  - "Hunted: The contractor who cut the corners (As Powerful, 11-, NCI)"
  - "DNPC: Her father, Aldo (Normal, 11-)"
  - "Vulnerability: Sonics (Uncommon, 2x, STUN)"
  - "Susceptibility: Strong acid (Uncommon, per Turn, 2d6)"
  - "Reputation: Cracks pavements (11-)"
