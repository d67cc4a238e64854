name: Strength Table
page: 173
columns:
  strength: {label: STR}
  kg: {label: Lift (kg)}
  example: {label: Such as}
rows:
  - {strength: -25, kg: 4/5, example: Grenade}
  - {strength: -23, kg: 1}
  - {strength: -20, kg: 1 3/5}
  - {strength: -18, kg: 2, example: Sword}
  - {strength: -15, kg: 3 1/5}
  - {strength: -13, kg: 4, example: Rifle}
  - {strength: -10, kg: 6 2/5, example: Bowling ball}
  - {strength: -8, kg: 8}
  - {strength: -5, kg: 12 1/2}
  - {strength: -3, kg: 16}
  - {strength: 0, kg: 25, example: Packed suitcase}
  - {strength: 3, kg: 37}
  - {strength: 5, kg: 50}
  - {strength: 8, kg: 75}
  - {strength: 10, kg: 100, example: Adult}
  - {strength: 13, kg: 150}
  - {strength: 15, kg: 200, example: Two adults}
  - {strength: 18, kg: 300, example: Motorcycle}
  - {strength: 20, kg: 400}
  - {strength: 23, kg: 600}
  - {strength: 25, kg: 800}
  - {strength: 28, kg: 1200}
  - {strength: 30, kg: 1600, example: Car}
  - {strength: 35, kg: 3200, example: Truck}
  - {strength: 40, kg: 6400}
  - {strength: 45, kg: 12500, example: Fighter jet}
  - {strength: 50, kg: 25000}
  - {strength: 55, kg: 50000, example: Tank}
  - {strength: 60, kg: 100000, example: Airliner}
  - {strength: 65, kg: 200000}
  - {strength: 70, kg: 400000, example: Trawler}
  - {strength: 75, kg: 800000}
  - {strength: 80, kg: 1600000}
  - {strength: 85, kg: 3200000, example: Destroyer}
  - {strength: 90, kg: 6400000}
  - {strength: 95, kg: 12500000, example: Cruiser}
  - {strength: 100, kg: 25000000}
