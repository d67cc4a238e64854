name: Dive for Cover
page: 155
aliases: [dive, DFC]
group: Optional
order: 130
option: optional-maneuvers
effect: DEX Roll to leave an area
phase: 1/2
ocv: 0
dcv: 0
roll: none
abort: true
