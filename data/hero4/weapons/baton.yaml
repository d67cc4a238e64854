name: Baton
page: 202
group: Clubs
order: 210
use: melee
dice: 3d6
kind: normal
str_min: 8
hands: 1
notes: [Needs no Weapon Familiarity.]
