name: Shock Prod
page: 202
aliases: [Energy Shock Prod]
group: Science fiction melee
order: 440
use: melee
dice: 3d6
kind: normal
energy: true
str_min: 6
hands: 1
