name: War Club
page: 202
group: Clubs
order: 190
use: melee
dice: 5d6
kind: normal
str_min: 10
hands: 1 1/2
notes: [Needs no Weapon Familiarity.]
