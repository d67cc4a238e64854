name: Normal
page: 133
order: 4
base: 0
characteristics: {str: 10, dex: 10, con: 10, body: 10, int: 10, ego: 10, pre: 10, com: 10, pd: 2, ed: 2, spd: 2, rec: 4, end: 20, stun: 20}
abilities:
  - {text: 'PS: own job 11-', points: 2}
  - {text: 'KS: a hobby 11-', points: 2}
  - {text: 'One Familiarity', points: 1}
disadvantages:
  - {text: 'Age, a Physical or Psychological Limitation, or the like', points: 5}
