name: Martial Escape
page: 157
group: Martial
order: 300
effect: Slips out of a Grab
phase: null
ocv: 0
dcv: 0
cost: 4
roll: none
contest: {kind: escape, str_bonus: 15}
