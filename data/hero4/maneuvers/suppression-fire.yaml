name: Suppression Fire
page: 156
aliases: [suppression, suppressive fire]
group: Optional
order: 170
option: optional-maneuvers
effect: Autofire at all who enter an area
phase: 1/2
ocv: -2
dcv: 0
