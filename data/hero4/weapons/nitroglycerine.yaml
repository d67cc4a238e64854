name: Nitroglycerine (1 liter)
page: 203
group: Explosives
order: 1160
use: explosive
dice: 12d6
kind: normal
explosion: 1
