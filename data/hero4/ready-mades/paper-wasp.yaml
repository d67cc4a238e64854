name: Paper Wasp
page: 11
order: 3
group: Superheroes
role: Martial artist
type: superhero
about:
  background: Inés Okabe restores old books. One of them was a fighting manual, and its owners want back what she learned.
  personality: Quiet, exact and unable to leave a puzzle alone.
  tactics: Strikes from hiding, throws the strong and disarms the armed. Dodges at once if anything big turns her way.
characteristics: {str: 20, dex: 26, con: 20, body: 11, int: 18, ego: 14, pre: 15, com: 14, pd: 10, ed: 10, spd: 6, rec: 10, stun: 34}
lines:
  - "Armor 7 PD/7 ED, OIF"
  - '15" Swinging, OAF'
  - +3" Running
  - Martial Strike
  - Offensive Strike
  - Martial Block
  - Martial Dodge
  - Martial Throw
  - Martial Disarm
  - +4 DC with Martial Arts
  - +2 with Hand-to-Hand Combat
  - Acrobatics
  - Breakfall
  - Climbing
  - Stealth
  - Deduction
  - Forgery
  - Lockpicking
  - "PS: Bookbinder"
  - "KS: Rare books"
  - "CK: The old town"
  - Secret Identity
  - "Psychological Limitation: Will not kill (Common, Total)"
  - "Psychological Limitation: Must solve every puzzle (Common, Strong)"
  - "Psychological Limitation: Stands up to bullies (Common, Strong)"
  - "Hunted: The Closed Library (More Powerful, 11-, NCI)"
  - "Hunted: The manual's last student (As Powerful, 11-)"
  - "DNPC: Her employer, Mr. Quill (Incompetent, 11-)"
  - "Distinctive Features: A lost fighting style (Concealable, Noticed)"
  - "Vulnerability: Gases (Uncommon, 2x, STUN)"
  - "Rivalry: A police detective (Professional)"
