name: Heavy Long Bow
page: 200
group: Muscle-powered
order: 520
use: muscle-powered
dice: 2d6
kind: killing
range_mod: 1
str_min: 17
hands: 2
shots: 1
recoverable: true
