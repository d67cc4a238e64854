name: Taser
page: 201
group: Special handguns
order: 1100
use: gun
dice: 5d6
kind: nnd
ocv: -1
range_mod: -2
str_min: 8
hands: 1
shots: 1
recoverable: true
