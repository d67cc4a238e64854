name: Snap Shot
page: 156
aliases: [snapshot]
group: Optional
order: 160
option: optional-maneuvers
effect: Fire, then duck back
phase: 1
ocv: -1
dcv: 0
exposed_segments: 1
