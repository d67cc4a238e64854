name: Arbalest
page: 200
group: Muscle-powered
order: 550
use: muscle-powered
dice: 2d6
kind: killing
range_mod: 2
str_min: 16
hands: 2
shots: 1
recoverable: true
notes: ['Takes 2 Phases to reload, at ½ DCV.']
