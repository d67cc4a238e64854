name: Dynamite (1 stick)
page: 203
aliases: [dynamite]
group: Explosives
order: 1130
use: explosive
dice: 5d6
kind: normal
explosion: 1
