name: Death and dying
page: 161
dying_at: 0
body_per_turn: 1
fatal_multiple: 2
body_per_penalty: 2
poor_conditions: {least: -1, most: -3}
unfamiliar_race: {least: -1, most: -3}
untrained_paramedic: 8
