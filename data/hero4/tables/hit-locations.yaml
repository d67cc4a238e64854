name: Hit locations
page: 162
columns:
  roll: {label: 3d6}
  name: {label: Location}
  stun_x: {label: STUNx, format: times}
  normal_stun: {label: N STUN, format: times}
  body_x: {label: BODYx, format: times}
  ocv: {label: OCV, format: signed}
rows:
  - {id: head, roll: 3-5, name: Head, stun_x: 5, normal_stun: 2, body_x: 2, ocv: -8}
  - {id: hands, roll: "6", name: Hands, stun_x: 1, normal_stun: 1/2, body_x: 1/2, ocv: -6, paired: true, aliases: [hand]}
  - {id: arms, roll: 7-8, name: Arms, stun_x: 2, normal_stun: 1/2, body_x: 1/2, ocv: -5, paired: true, aliases: [arm]}
  - {id: shoulders, roll: "9", name: Shoulders, stun_x: 3, normal_stun: 1, body_x: 1, ocv: -5, paired: true, aliases: [shoulder]}
  - {id: chest, roll: 10-11, name: Chest, stun_x: 3, normal_stun: 1, body_x: 1, ocv: -3}
  - {id: stomach, roll: "12", name: Stomach, stun_x: 4, normal_stun: 1 1/2, body_x: 1, ocv: -7}
  - {id: vitals, roll: "13", name: Vitals, stun_x: 4, normal_stun: 1 1/2, body_x: 2, ocv: -8}
  - {id: thighs, roll: "14", name: Thighs, stun_x: 2, normal_stun: 1, body_x: 1, ocv: -4, paired: true, aliases: [thigh]}
  - {id: legs, roll: 15-16, name: Legs, stun_x: 2, normal_stun: 1/2, body_x: 1/2, ocv: -6, paired: true, aliases: [leg]}
  - {id: feet, roll: 17-18, name: Feet, stun_x: 1, normal_stun: 1/2, body_x: 1/2, ocv: -8, paired: true, aliases: [foot]}
