name: Dynamite (4 sticks)
page: 203
group: Explosives
order: 1150
use: explosive
dice: 9d6
kind: normal
explosion: 1
