name: Outfitting a base or vehicle
page: 189
points_per_doubling: 5
grounds_per_doubling: 1
fence_defense: 2
fence_body: 2
skill_cost: 3
skill_per_level: 2
rolls: {concealment: 9, disguise: 11, lab: 11}
lab_hexes: 1
