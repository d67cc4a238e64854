name: Club Weapon
group: House rules
order: 420
option: house-club-weapon
house: true
effect: Killing damage becomes normal
phase: 1/2
ocv: 0
dcv: 0
weapon: needed
damage: {clubs: true}
