name: Explosion
page: 94
aliases: [EX, Explosive, Expl, Exploding, AE Explosion, Area Effect Explosion]
kind: advantage
value: 1/2
effects: {target: hex, tags: [area]}
parts:
  fade:
    name: inches per Damage Class lost
    shape: count
    free: 1
    default: 1
    most: 20
    value: 1/4
    by_value: true
    says: ['-1 DC per #"', 'loses 1 DC per #"', '-1 DC/#"', '-1 DC every #"', '-1 DC per # hexes', 'fades per #"']
shorthands:
  - {says: ['-1d6 per 2"', '-1d6/2"'], sets: {fade: 2}}
  - {says: ['-1d6 per 3"', '-1d6/3"'], sets: {fade: 3}}
fits:
  - {needs: [attack], says: Explosion is for attacks.}
