name: Micro-rocket Launcher
page: 201
group: Science fiction special
order: 1080
use: gun
dice: 3d6
kind: killing
str_min: 5
hands: 1
shots: 6
