name: Bleeding
page: 165
segment: 1
body_face: 6
most_body_per_turn: 1
blunt_levels: 1
reopen_base: 9
most_for_tools: 3
poor_conditions: {least: -1, most: -3}
