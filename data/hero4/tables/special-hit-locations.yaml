name: Special hit locations
page: 163
columns:
  name: {label: Shot}
  ocv: {label: OCV, format: signed}
  dice: {label: Roll}
  reaches: {label: Reaches}
note: A total of 19 is the Feet.
rows:
  - {id: head-shot, name: Head Shot, ocv: -4, dice: 1d6+3, reaches: Head to Shoulders}
  - {id: high-shot, name: High Shot, ocv: -2, dice: 2d6+1, reaches: Head to Vitals}
  - {id: body-shot, name: Body Shot, ocv: -1, dice: 2d6+4, reaches: Hands to Legs}
  - {id: low-shot, name: Low Shot, ocv: -2, dice: 2d6+7, reaches: Shoulders to Feet}
  - {id: leg-shot, name: Leg Shot, ocv: -4, dice: 1d6+12, reaches: Vitals to Feet}
