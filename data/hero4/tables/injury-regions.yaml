name: Regions of the body
page: 164
columns:
  name: {label: Region}
  locations: {label: Hit locations}
rows:
  - {id: head, name: Head, locations: [head]}
  - {id: arm, name: Arm, locations: [hands, arms, shoulders]}
  - {id: torso, name: Torso, locations: [chest, stomach, vitals]}
  - {id: leg, name: Leg, locations: [thighs, legs, feet]}
