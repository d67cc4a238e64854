name: Sectional defenses
page: 163
columns:
  activation: {label: Priced as Activation, format: roll}
  locations: {label: Covers locations}
  name: {label: Such as}
rows:
  - {id: short-vest, activation: 8, locations: 12-13, name: Short vest}
  - {id: vest, activation: 9, locations: 11-13, name: Standard vest}
  - {id: long-vest, activation: 10, locations: "5, 10-13", name: Long vest and cap}
  - {id: jacket, activation: 11, locations: "4-5, 9-13", name: Jacket and helmet}
  - {id: long-jacket, activation: 12, locations: "3-5, 9-14, 16-18", name: "Long jacket, high boots, full helmet"}
  - {id: sleeves, activation: 14, locations: "3-5, 7-14, 16-18", name: "Sleeved long jacket, high boots, full helmet"}
  - {id: gauntlets, activation: 15, locations: "3-14, 16-18", name: "Sleeved long jacket, gauntlets, high boots, full helmet"}
