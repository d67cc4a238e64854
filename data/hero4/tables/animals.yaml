name: Animals' Characteristics
page: 196
columns:
  name: {label: Characteristic}
  lion: {label: Lion}
  bear: {label: Black bear}
  horse: {label: Horse}
  lion_cost: {label: Cost}
  bear_cost: {label: Cost}
  horse_cost: {label: Cost}
rows:
  - {name: STR, lion: 23, lion_cost: 13, bear: 23, bear_cost: 8, horse: 25, horse_cost: 0}
  - {name: DEX, lion: 20, lion_cost: 30, bear: 15, bear_cost: 15, horse: 15, horse_cost: 15}
  - {name: CON, lion: 20, lion_cost: 20, bear: 18, bear_cost: 16, horse: 20, horse_cost: 20}
  - {name: BODY, lion: 14, lion_cost: 8, bear: 12, bear_cost: 4, horse: 16, horse_cost: 6}
  - {name: INT, lion: 6, lion_cost: -4, bear: 5, bear_cost: -5, horse: 4, horse_cost: -6}
  - {name: EGO, lion: 5, lion_cost: -10, bear: 5, bear_cost: -10, horse: 5, horse_cost: -10}
  - {name: PRE, lion: 20, lion_cost: 10, bear: 20, bear_cost: 10, horse: 15, horse_cost: 5}
  - {name: COM, lion: 16, lion_cost: 3, bear: 10, bear_cost: 0, horse: 16, horse_cost: 3}
  - {name: PD, lion: 10, lion_cost: 5, bear: 8, bear_cost: 3, horse: 5, horse_cost: 0}
  - {name: ED, lion: 8, lion_cost: 4, bear: 6, bear_cost: 1, horse: 4, horse_cost: 0}
  - {name: SPD, lion: 4, lion_cost: 10, bear: 3, bear_cost: 5, horse: 3, horse_cost: 5}
  - {name: REC, lion: 9, lion_cost: 0, bear: 10, bear_cost: 2, horse: 11, horse_cost: 4}
  - {name: END, lion: 40, lion_cost: 0, bear: 36, bear_cost: 0, horse: 40, horse_cost: 0}
  - {name: STUN, lion: 36, lion_cost: 0, bear: 33, bear_cost: 0, horse: 40, horse_cost: 1}
