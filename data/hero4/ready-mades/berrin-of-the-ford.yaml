name: Berrin of the Ford
page: 11
order: 7
group: Heroic adventurers
role: Sword and shield
type: hero
about:
  background: He held a river crossing for a lord who never came. Now he chooses for himself whom to stand in front of.
  personality: Courteous, stubborn and slow to trust a title.
  tactics: Holds the doorway behind his shield. Blocks until a foe overreaches, then puts his levels into one good cut.
characteristics: {str: 20, dex: 18, con: 18, body: 14, int: 13, ego: 11, pre: 18, pd: 8, ed: 5, spd: 4, rec: 10, end: 40, stun: 38}
lines:
  - "WF: Common Melee Weapons"
  - +3 with swords
  - +2 with Hand-to-Hand Combat
  - +1" Running
  - Riding
  - Tactics
  - Oratory
  - Paramedic
  - Persuasion
  - Survival
  - Lightsleep
  - "KS: Heraldry"
  - "PS: Soldier"
  - "Contact: His old sergeant 11-"
  - "Favor: A ferryman"
  - "Psychological Limitation: Never leaves his post (Common, Strong)"
  - "Psychological Limitation: Distrusts nobles (Common, Moderate)"
  - "Hunted: His former lord (More Powerful, 8-, NCI)"
  - "DNPC: His squire, Wick (Normal, 8-)"
  - "Distinctive Features: Scarred jaw (Concealable, Noticed)"
  - "Reputation: The man who held the ford (11-)"
  - "Gear: Broad Sword"
  - "Gear: Dagger"
  - "Gear: Normal Shield"
  - "Gear: Chain, locations 4-5, 9-13"
  - "Gear: Leather, locations 6-8, 14-18"
