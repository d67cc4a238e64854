name: Heavy Bow
page: 200
group: Muscle-powered
order: 490
use: muscle-powered
dice: 1½d6
kind: killing
str_min: 13
hands: 2
shots: 1
recoverable: true
