name: Disarm
page: 152
group: Standard
order: 30
effect: STR against STR to knock a weapon away
phase: 1/2
ocv: -2
dcv: 0
contest: {kind: disarm}
