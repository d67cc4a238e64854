name: Quarterstaff
page: 202
aliases: [staff]
group: Unusual melee
order: 390
use: melee
dice: 4d6
kind: normal
ocv: 1
str_min: 13
hands: 1
