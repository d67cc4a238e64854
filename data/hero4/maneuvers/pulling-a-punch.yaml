name: Pulling a Punch
page: 156
aliases: [pull punch, pull a punch, pulled punch]
group: Optional
order: 140
option: optional-maneuvers
effect: Full STUN, less BODY
phase: 1/2
ocv: 0
dcv: 0
dice_per_ocv: 3
damage: {body_factor: 1/2}
