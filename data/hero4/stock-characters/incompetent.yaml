name: Incompetent
page: 133
order: 3
base: -20
characteristics: {str: 8, dex: 8, con: 8, body: 8, int: 8, ego: 8, pre: 8, com: 10, pd: 2, ed: 2, spd: 2, rec: 4, end: 16, stun: 16}
abilities:
  - {text: 'KS: own job 11-', points: 2}
  - {text: 'KS: a hobby 11-', points: 2}
  - {text: '-1" Running', points: -2}
