name: Dagger
page: 202
group: Swords and knives
order: 270
use: melee
dice: 1d6-1
kind: killing
ocv: 1
str_min: 8
hands: 1
thrown: true
inferred: [kind, thrown]
