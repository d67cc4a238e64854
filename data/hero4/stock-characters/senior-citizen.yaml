name: Senior Citizen
page: 133
order: 2
base: -25
characteristics: {str: 5, dex: 8, con: 5, body: 8, int: 13, ego: 13, pre: 10, com: 10, pd: 1, ed: 1, spd: 1, rec: 2, end: 10, stun: 14}
abilities:
  - {text: 'PS: own job 11-', points: 2}
  - {text: 'KS: a hobby 8-', points: 1}
  - {text: '-2" Running', points: -4}
disadvantages:
  - {text: 'Age 40+', points: 5}
