name: Whip
page: 202
group: Unusual melee
order: 420
use: melee
dice: 1d6
kind: killing
str_min: 9
hands: 1
reach: 3
notes: [Can Grab.]
