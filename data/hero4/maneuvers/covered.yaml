name: Covered
page: 155
aliases: [at gunpoint]
group: Optional
order: 120
option: optional-maneuvers
effect: Hit now, fire later
phase: 1/2
ocv: -2
dcv: 0
