name: Combat time
page: 139
segments_per_turn: 12
seconds_per_segment: 1
opening_segment: 12
