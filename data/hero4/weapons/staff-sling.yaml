name: Staff Sling
page: 200
group: Muscle-powered
order: 570
use: muscle-powered
dice: 1½d6
kind: killing
stun_mod: 1
str_min: 14
hands: 2
shots: 1
recoverable: true
