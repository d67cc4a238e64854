name: TF
page: 40
aliases: [Transport Familiarity, Transport Familiarities, Transport Fam]
group: Background
roll: 8
subject: Classes that the book does not list
example: "TF: Water Vehicles, Helicopters"
# A class outside any category names its heading in `help`.
parts:
  riding-animals:
    name: Riding Animals
    shape: flag
    points: 2
    says: [Riding Animals]
    covers: [horses, camels, huge-beasts, flying-beasts]
  horses: {name: Horses, shape: flag, points: 1, says: [Horses, Donkeys, Mules]}
  camels: {name: Camels, shape: flag, points: 1}
  huge-beasts: {name: Huge Beasts, shape: flag, points: 1, says: [Huge Beasts, Elephants]}
  flying-beasts: {name: Flying Beasts, shape: flag, points: 1}
  ground-vehicles:
    name: Ground Vehicles
    shape: flag
    points: 2
    says: [Ground Vehicles]
    covers: [small-ground-vehicles, large-ground-vehicles, tracked-vehicles, ground-effects-vehicles]
  small-ground-vehicles: {name: Small Ground Vehicles, shape: flag, points: 1, says: [Small Ground Vehicles, Cars, Automobiles, Jeeps, Motorcycles]}
  large-ground-vehicles: {name: Large Ground Vehicles, shape: flag, points: 1, says: [Large Ground Vehicles, Trucks]}
  tracked-vehicles: {name: Tracked Vehicles, shape: flag, points: 1, says: [Tracked Vehicles, Tanks]}
  ground-effects-vehicles: {name: Ground Effects Vehicles, shape: flag, points: 1, says: [Ground Effects Vehicles, Hovercraft]}
  air-vehicles:
    name: Air Vehicles
    shape: flag
    points: 2
    says: [Air Vehicles, Aircraft]
    covers: [planes, helicopters, other-air-vehicles]
  planes: {name: Planes, shape: flag, points: 1, says: [Planes, Airplanes, Jets]}
  helicopters: {name: Helicopters, shape: flag, points: 1, says: [Helicopters, Gyrocopters]}
  other-air-vehicles: {name: Other Air Vehicles, shape: flag, points: 1, says: [Other Air Vehicles, Balloons, Gliders, Airships]}
  water-vehicles:
    name: Water Vehicles
    shape: flag
    points: 2
    says: [Water Vehicles]
    covers: [boats, submarines]
  boats: {name: Boats, shape: flag, points: 1, says: [Boats, Ships]}
  submarines: {name: Submarines, shape: flag, points: 1}
  space-vehicles:
    name: Space Vehicles
    shape: flag
    points: 2
    says: [Space Vehicles, Spacecraft]
    covers: [small-spaceships, large-spaceships]
  small-spaceships: {name: Small Spaceships, shape: flag, points: 1}
  large-spaceships: {name: Large Spaceships, shape: flag, points: 1}
  scuba: {name: Scuba, shape: flag, points: 1, help: Recreational Vehicles}
  skiing: {name: Skiing, shape: flag, points: 1, says: [Skiing, Skis], help: Recreational Vehicles}
  parachuting: {name: Parachuting, shape: flag, points: 1, says: [Parachuting, Parachutes], help: Recreational Vehicles}
  other: {name: Other classes, shape: count, points: 1, most: 20, by_value: true, says: ["# other classes", "# other class"]}
  free:
    name: One class free
    shape: flag
    points: -1
    says: [one free, free, Everyman]
    help: From the Everyman list, Combat Driving, Combat Piloting or Riding.
