name: Object List
page: 177
columns:
  name: {label: Object}
  defense: {label: DEF}
  body: {label: BODY}
  most_body: {label: Most BODY}
  group: {label: Kind}
rows:
  - {id: airlock-door, name: Airlock door, group: Doors, defense: 8, body: 7}
  - {id: interior-wood-door, name: Interior wood door, group: Doors, defense: 2, body: 3}
  - {id: interior-spaceship-door, name: Interior spaceship door, group: Doors, defense: 6, body: 4}
  - {id: exterior-wood-door, name: Exterior wood door, group: Doors, defense: 4, body: 3}
  - {id: metal-fire-door, name: Metal fire door, group: Doors, defense: 7, body: 5}
  - {id: safe-door, name: Safe door, group: Doors, defense: 10, body: 9}
  - {id: large-vault-door, name: Large vault door, group: Doors, defense: 16, body: 9}
  - {id: light-wood-furniture, name: Light wood furniture, group: Furniture, defense: 3, body: 3}
  - {id: heavy-wood-furniture, name: Heavy wood furniture, group: Furniture, defense: 4, body: 5}
  - {id: plastic-furniture, name: Plastic furniture, group: Furniture, defense: 2, body: 3}
  - {id: steel-reinforced-furniture, name: Steel reinforced furniture, group: Furniture, defense: 5, body: 5}
  - {id: house-door-lock, name: House door lock, group: Locks, defense: 3, body: 2}
  - {id: magnetic-lock, name: Magnetic lock, group: Locks, defense: 5, body: 3}
  - {id: padlock, name: Padlock, group: Locks, defense: 4, body: 3}
  - {id: light-machinery, name: Light machinery, group: Machinery, defense: 5, body: 4}
  - {id: medium-machinery, name: Medium machinery, group: Machinery, defense: 7, body: 6}
  - {id: heavy-machinery, name: Heavy machinery, group: Machinery, defense: 9, body: 8}
  - {id: small-tree, name: 'Small tree (under 1")', group: Trees, defense: 4, body: 5}
  - {id: medium-tree, name: 'Medium tree (under 5")', group: Trees, defense: 5, body: 8}
  - {id: large-tree, name: 'Large tree (5" or more)', group: Trees, defense: 5, body: 11}
  - {id: armored-car, name: Armored car, group: Vehicles, defense: 10, body: 15}
  - {id: automobile, name: Automobile, group: Vehicles, defense: 3, body: 14, aliases: [car]}
  - {id: bicycle, name: Bicycle, group: Vehicles, defense: 3, body: 2}
  - {id: helicopter, name: Helicopter, group: Vehicles, defense: 4, body: 15}
  - {id: hovercraft, name: Hovercraft, group: Vehicles, defense: 5, body: 14}
  - {id: jetpack, name: Jetpack, group: Vehicles, defense: 4, body: 4}
  - {id: motorcycle, name: Motorcycle, group: Vehicles, defense: 3, body: 11}
  - {id: light-plane, name: Light plane, group: Vehicles, defense: 3, body: 13}
  - {id: twin-engine-plane, name: Twin engine plane, group: Vehicles, defense: 3, body: 15}
  - {id: multi-engine-plane, name: Multi-engine plane, group: Vehicles, defense: 3, body: 19}
  - {id: submarine, name: Submarine, group: Vehicles, defense: 10, body: 20}
  - {id: tank-front, name: Tank (front), group: Vehicles, defense: 20, body: 19, inferred: [body]}
  - {id: tank-other-sides, name: Tank (other sides), group: Vehicles, defense: 16, body: 19, inferred: [body]}
  - {id: truck-or-bus, name: Truck or bus, group: Vehicles, defense: 4, body: 17, aliases: [truck, bus], inferred: [body]}
  - {id: armored-wall, name: Armored wall, group: Walls, defense: 13, body: 7}
  - {id: brick-wall, name: Brick wall, group: Walls, defense: 5, body: 3}
  - {id: concrete-wall, name: Concrete wall, group: Walls, defense: 6, body: 5}
  - {id: home-inside-wall, name: Home inside wall, group: Walls, defense: 3, body: 3}
  - {id: home-outside-wall, name: Home outside wall, group: Walls, defense: 4, body: 3}
  - {id: reinforced-concrete-wall, name: Reinforced concrete wall, group: Walls, defense: 8, body: 5}
  - {id: spaceship-interior-wall, name: Spaceship interior wall, group: Walls, defense: 8, body: 6}
  - {id: heavy-weapon, name: Heavy weapon, group: Weapons, defense: 6, body: 8, most_body: 9}
  - {id: pistol, name: Pistol, group: Weapons, defense: 4, body: 3, most_body: 4}
  - {id: rifle, name: Rifle, group: Weapons, defense: 4, body: 5, most_body: 7}
  - {id: very-large-heavy-weapon, name: Very large heavy weapon, group: Weapons, defense: 6, body: 12}
  - {id: bushes, name: Bushes, group: Other, defense: 2, body: 3}
  - {id: control-console, name: Control console (per hex), group: Other, defense: 4, body: 4}
  - {id: dirt, name: Dirt (per hex), group: Other, defense: 0, body: 16}
  - {id: flagpole, name: Flagpole (breakaway), group: Other, defense: 4, body: 2}
  - {id: glass, name: Glass, group: Other, defense: 1, body: 1}
  - {id: lamp-post, name: Lamp post (breakaway), group: Other, defense: 5, body: 3}
  - {id: rock, name: Rock, group: Other, defense: 5, body: 3}
  - {id: boulder, name: Boulder, group: Other, defense: 5, body: 13}
  - {id: spacesuit, name: Spacesuit, group: Other, defense: 2, body: 3}
  - {id: telephone-pole, name: Telephone pole (wooden), group: Other, defense: 5, body: 4}
