name: Club
page: 202
group: Clubs
order: 200
use: melee
dice: 4d6
kind: normal
str_min: 10
hands: 1
notes: [Needs no Weapon Familiarity.]
