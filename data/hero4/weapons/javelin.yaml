name: Javelin
page: 202
group: Pole arms
order: 330
use: melee
dice: 1d6+1
kind: killing
str_min: 8
hands: 1
thrown: true
notes: [A long weapon.]
