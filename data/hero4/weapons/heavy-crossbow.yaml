name: Heavy Crossbow
page: 200
group: Muscle-powered
order: 540
use: muscle-powered
dice: 1½d6
kind: killing
range_mod: 1
str_min: 14
hands: 2
shots: 1
recoverable: true
notes: [Takes 1 Phase to reload.]
