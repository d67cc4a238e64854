name: Howitzer Round
page: 203
group: Explosives
order: 1190
use: explosive
dice: 5d6
kind: killing
explosion: 2
