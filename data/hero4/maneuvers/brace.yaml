name: Brace
page: 152
aliases: [braced, bracing]
group: Standard
order: 20
effect: Offsets range penalties
phase: 0
ocv: 0
dcv: 0
range_offset: 2
dcv_factor: 1/2
