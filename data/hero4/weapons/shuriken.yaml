name: Shuriken/Darts
page: 202
aliases: [darts, throwing star]
group: Unusual melee
order: 410
use: melee
dice: ½d6
kind: killing
str_min: 4
hands: 1
thrown: true
