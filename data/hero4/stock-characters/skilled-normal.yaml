name: Skilled Normal
page: 134
order: 5
base: 25
characteristics: {str: 13, dex: 11, con: 13, body: 10, int: 10, ego: 10, pre: 10, com: 10, pd: 4, ed: 4, spd: 3, rec: 6, end: 26, stun: 24}
inferred: [ed, rec]
abilities:
  - {text: 'PS: own job 11-', points: 2}
  - {text: 'KS: a hobby 11-', points: 2}
  - {text: 'Two Familiarities', points: 2}
  - {text: 'Two more Skills, Weapon Familiarities or Skill Levels', points: 6}
disadvantages:
  - {text: 'Age, a Physical or Psychological Limitation, or the like', points: 5}
  - {text: 'A Hunted, Reputation, Dependence or Limitation of either kind', points: 5}
