name: SAM (Stinger)
page: 201
aliases: [SAM]
group: Heavy weapons
order: 990
use: gun
dice: 14d6
kind: normal
explosion: 1
ocv: 2
hands: 2
shots: 1
ignores_range: true
notes: ['Locks on, so it has no range penalty.']
inferred: [hands, kind]
