name: Dynamite (2 sticks)
page: 203
group: Explosives
order: 1140
use: explosive
dice: 7d6
kind: normal
explosion: 1
