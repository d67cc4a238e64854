name: Bolo Gun
page: 201
group: Science fiction special
order: 1090
use: gun
dice: 6d6
kind: entangle
str_min: 10
hands: 2
shots: 6
