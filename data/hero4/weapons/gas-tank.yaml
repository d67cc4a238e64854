name: Gas Tank (12 liters)
page: 203
group: Explosives
order: 1170
use: explosive
dice: 15d6
kind: normal
explosion: 1
