name: Light Bow
page: 200
group: Muscle-powered
order: 470
use: muscle-powered
dice: 1d6
kind: killing
str_min: 8
hands: 2
shots: 1
recoverable: true
