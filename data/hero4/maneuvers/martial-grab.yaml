name: Martial Grab
page: 157
group: Martial
order: 310
effect: A stronger hold
phase: 1/2
ocv: -1
dcv: -1
cost: 3
damage: {str_factor: 1}
contest: {kind: hold, str_bonus: 10}
