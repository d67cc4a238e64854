name: Light Long Bow
page: 200
group: Muscle-powered
order: 500
use: muscle-powered
dice: 1d6+1
kind: killing
range_mod: 1
str_min: 12
hands: 2
shots: 1
recoverable: true
