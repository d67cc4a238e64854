name: Small Child
page: 133
order: 1
base: -50
characteristics: {str: 0, dex: 8, con: 5, body: 5, int: 7, ego: 5, pre: 5, com: 10, pd: 1, ed: 1, spd: 1, rec: 2, end: 10, stun: 8}
abilities:
  - {text: 'Shrinking, 1 level, Always On', points: 13}
  - {text: '-2" Running', points: -4}
