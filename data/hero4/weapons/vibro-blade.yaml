name: Vibro-blade
page: 202
group: Science fiction melee
order: 450
use: melee
dice: 1½d6
kind: killing
armor_piercing: true
ocv: 1
str_min: 11
hands: 1
str_per_class: 7 1/2
inferred: [str_per_class]
