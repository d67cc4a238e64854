name: Ysolt Reedcutter
page: 11
order: 8
group: Heroic adventurers
role: Archer and scout
type: hero
about:
  background: A marsh poacher who shot the wrong white heron, and has been walking away from the consequences for three years.
  personality: Wry, superstitious and miserable under a roof.
  tactics: Scouts ahead, shoots from cover and moves. Takes up sword and small shield only when cornered.
characteristics: {str: 15, dex: 20, con: 15, body: 11, int: 13, ego: 11, pre: 13, com: 12, pd: 6, ed: 4, spd: 4, rec: 8}
lines:
  - "WF: Common Melee Weapons, Common Missile Weapons"
  - +3 with bows
  - +2 Range Skill Levels with bows
  - +1 with DCV
  - +2" Running
  - Fast Draw
  - Bump of Direction
  - Danger Sense
  - Lightsleep
  - Animal Handler
  - Breakfall
  - Climbing
  - Concealment
  - Mimicry
  - Paramedic
  - Stealth
  - Survival
  - Tracking
  - "AK: The marshes"
  - "PS: Fletcher"
  - "Psychological Limitation: Obeys omens (Common, Strong)"
  - "Psychological Limitation: Hates being shut in (Uncommon, Strong)"
  - "Hunted: The heron's priests (As Powerful, 11-, NCI)"
  - "Distinctive Features: Poacher's brand (Concealable, Noticed)"
  - "Reputation: Cursed (8-)"
  - 2d6 Unluck
  - Poor
  - "Gear: Medium Long Bow"
  - "Gear: Short Sword"
  - "Gear: Small Shield, not carried"
  - "Gear: Boiled Leather, locations 9-13"
  - "Gear: Quiver of arrows, 1 kg"
