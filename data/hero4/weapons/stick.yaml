name: Stick
page: 202
group: Clubs
order: 220
use: melee
dice: 2d6
kind: normal
str_min: 5
hands: 1
notes: [Needs no Weapon Familiarity.]
inferred: [kind]
