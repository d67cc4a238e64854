name: Haymaker
page: 154
group: Standard
order: 60
effect: Lands a Segment late
phase: 1/2
ocv: 0
dcv: -5
extra_segments: 1
damage: {str_factor: 1 1/2, push_after_factor: true}
