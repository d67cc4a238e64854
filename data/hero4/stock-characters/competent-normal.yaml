name: Competent Normal
page: 134
order: 6
base: 50
characteristics: {str: 13, dex: 14, con: 13, body: 10, int: 13, ego: 11, pre: 13, com: 10, pd: 5, ed: 4, spd: 3, rec: 6, end: 26, stun: 25}
abilities:
  - {text: 'PS: own job 12-', points: 3}
  - {text: 'KS: a hobby 11-', points: 2}
  - {text: 'Two Familiarities', points: 2}
  - {text: 'Any three Skills or Talents', points: 9}
  - {text: 'Two Skills, each with +1', points: 10}
  - {text: 'One 5-point Skill Level', points: 5}
  - {text: '+1" Running', points: 2}
  - {text: 'Weapon Familiarity with one group', points: 1}
disadvantages:
  - {text: 'Age, a Physical or Psychological Limitation, or the like', points: 10}
  - {text: 'Any mix of Hunted, Reputation, Dependence and Limitations of either kind', points: 15}
