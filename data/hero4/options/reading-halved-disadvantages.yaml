name: A halved Disadvantage rounds down
page: 122
kind: reading
ruling: halved-disadvantages
rule: hunted
rules: [berserk]
summary: Half a point is dropped, so watchers who would be worth 25 as hunters give 12.
changes:
  disadvantages/hunted.parts.watched.ruling: reading-halved-disadvantages
  disadvantages/berserk.parts.enraged.ruling: reading-halved-disadvantages
