name: Martial Disarm
page: 157
group: Martial
order: 290
effect: A stronger Disarm
phase: 1/2
ocv: -1
dcv: 1
cost: 4
contest: {kind: disarm, str_bonus: 10}
