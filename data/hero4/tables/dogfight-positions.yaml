name: Dogfight positions and gunnery
page: 194
columns:
  margins: {label: Margin}
  name: {label: Position}
  fire: {label: Who fires}
  ocv: {label: Attacker's OCV, format: signed}
  defender_ocv: {label: Defender's OCV, format: signed}
  range_times: {label: Range, format: times}
rows:
  - {id: neutral, margins: 0 to 1, least: 0, name: Neutral, fire: Nobody}
  - {id: head-on, margins: 2 to 3, least: 2, name: Head on, fire: "Each, once", ocv: -2, defender_ocv: -4, range_times: 1}
  - {id: side-on, margins: 4 to 5, least: 4, name: Side on, fire: "Each, once", ocv: -4, defender_ocv: -4, range_times: 2}
  - {id: tail-chase, margins: 6 to 7, least: 6, name: Tail chase, fire: "Attacker, once", ocv: -4, defender_ocv: -4,
     range_times: 2, ruling: dogfight-gunnery}
  - {id: tail-chase, margins: 8, least: 8, name: Tail chase, fire: "Attacker, up to SPD times", every_phase: true, ocv: -4,
     defender_ocv: -4, range_times: 1, ruling: dogfight-gunnery}
  - {id: tail-chase, margins: 9 or more, least: 9, name: Tail chase, fire: "Attacker, up to SPD times", every_phase: true,
     ocv: 0, defender_ocv: -4, range_times: 1/2}
