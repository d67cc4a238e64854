name: Great Club
page: 202
group: Clubs
order: 180
use: melee
dice: 6d6
kind: normal
str_min: 15
hands: 2
notes: [Needs no Weapon Familiarity.]
