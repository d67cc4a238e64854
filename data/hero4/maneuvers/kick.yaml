name: Kick
group: House rules
order: 400
option: house-kick
house: true
effect: A harder, clumsier blow
phase: 1/2
ocv: -1
dcv: 0
weapon: never
damage: {dice: 1}
