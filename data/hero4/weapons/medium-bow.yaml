name: Medium Bow
page: 200
group: Muscle-powered
order: 480
use: muscle-powered
dice: 1d6+1
kind: killing
str_min: 10
hands: 2
shots: 1
recoverable: true
