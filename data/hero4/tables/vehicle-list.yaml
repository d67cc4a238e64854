name: Vehicle list
page: 195
columns:
  name: {label: Vehicle}
  group: {label: Kind}
  size: {label: Size}
  defense: {label: DEF}
  dex: {label: DEX}
  spd: {label: SPD}
  inches: {label: Combat move, format: inches}
  multiple: {label: Noncombat, format: times}
rows:
  - {id: motorcycle, name: Motorcycle (Kawasaki Ninja), group: Standard ground, size: 1, defense: 3,
     dex: 20, spd: 3, inches: 33, multiple: 4}
  - {id: porsche, name: Porsche 928S, group: Standard ground, size: 3, defense: 3,
     dex: 20, spd: 4, inches: 24, multiple: 4}
  - {id: prelude, name: Honda Prelude, group: Standard ground, size: 4, defense: 3,
     dex: 15, spd: 3, inches: 24, multiple: 4, ruling: prelude-max}
  - {id: cadillac, name: Cadillac Fleetwood, group: Standard ground, size: 5, defense: 3,
     dex: 10, spd: 2, inches: 36, multiple: 4}
  - {id: panel-truck, name: GMC Panel Truck, group: Standard ground, size: 6, defense: 4,
     dex: 10, spd: 2, inches: 15, multiple: 8}
  - {id: semi-truck, name: Semi-Truck, group: Standard ground, size: 7, defense: 4,
     dex: 10, spd: 2, inches: 14, multiple: 8}
  - {id: indy-car, name: Indy Car, group: Special ground, size: 3, defense: 2,
     dex: 25, spd: 5, inches: 40, multiple: 4}
  - {id: jeep, name: Military Jeep, group: Special ground, size: 3, defense: 4,
     dex: 10, spd: 2, inches: 20, multiple: 4,
     arms: "1 × .50 Cal HMG"}
  - {id: m113, name: M113 APC, group: Special ground, size: 7, defense: 9,
     dex: 10, spd: 2, inches: 7, multiple: 8, side_defense: 6,
     arms: "1 × .50 Cal HMG"}
  - {id: m1, name: M-1 MBT, group: Special ground, size: 9, defense: 20,
     dex: 10, spd: 2, inches: 9, multiple: 8, side_defense: 16, hardened: true,
     arms: "1 × 120mm tank cannon, 1 × .50 Cal HMG"}
  - {id: cessna, name: Cessna Skyhawk, group: Airplanes, size: 3, defense: 3,
     dex: 15, spd: 3, inches: 34, multiple: 4, stall: 34}
  - {id: learjet, name: Learjet Century III, group: Airplanes, size: 6, defense: 3,
     dex: 20, spd: 4, inches: 48, multiple: 8, stall: 48}
  - {id: boeing-747, name: Boeing 747, group: Airplanes, size: 9, defense: 3,
     dex: 15, spd: 3, inches: 50, multiple: 8, stall: 50}
  - {id: f15, name: F-15 Eagle, group: Airplanes, size: 7, defense: 3,
     dex: 25, spd: 5, inches: 110, multiple: 8, stall: 55}
  - {id: jet-ranger, name: Jet Ranger III, group: Helicopters, size: 5, defense: 3,
     dex: 20, spd: 4, inches: 23, multiple: 4}
  - {id: huey-cobra, name: AH-1 Huey Cobra, group: Helicopters, size: 6, defense: 9,
     dex: 20, spd: 4, inches: 42, multiple: 4,
     arms: "8 × TOW missile, 2 × .50 Cal HMG"}
