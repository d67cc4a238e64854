name: Damage Reduction
page: 61
aliases: [DR, Damage Red, Dmg Reduction, Dmg Red, Reduction]
category: standard
duration: persistent
target: self
range: self
end: none
minimum: 10
example: 50% Physical Damage Reduction, resistant
effects: {tags: [defense]}
writes: "{share} {kind} Damage Reduction"
parts:
  share:
    name: share removed
    shape: choice
    required: true
    grades:
      "25": {name: 25%, points: 10, says: [25%, 25 percent, 1/4, quarter]}
      "50": {name: 50%, points: 20, says: [50%, 50 percent, 1/2]}
      "75": {name: 75%, points: 40, says: [75%, 75 percent, 3/4]}
  kind:
    name: kind of attack
    shape: choice
    grades:
      physical: {name: Physical, says: [Physical, Phys, PD, physical attacks]}
      energy: {name: Energy, says: [Energy, ED, energy attacks]}
      mental: {name: Mental, says: [Mental, mental attacks]}
      physical-energy: {name: Physical and Energy, times: 2, says: [Physical and Energy, Energy and Physical, PD/ED]}
      all: {name: All three, times: 3, says: [Physical/Energy/Mental]}
  resistant: {name: resistant, shape: flag, times: 1 1/2, says: [resistant, res], ruling: resistant-reduction-cost}
shorthands:
  - {says: [rPD], sets: {kind: physical, resistant: true}}
  - {says: [rED], sets: {kind: energy, resistant: true}}
  - {says: [nonresistant, non-resistant, not resistant, normal], sets: {resistant: false}}
