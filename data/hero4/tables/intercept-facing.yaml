name: Facing in an intercept
page: 194
columns:
  faces: {label: 1d6}
  name: {label: Facing}
  ocv: {label: OCV, format: signed}
note: A vehicle that shows its rear cannot fire.
rows:
  - {id: front, faces: 1-2, name: Front, ocv: 0}
  - {id: side, faces: 3-4, name: Side, ocv: -4}
  - {id: rear, faces: 5-6, name: Rear}
