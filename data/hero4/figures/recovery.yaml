name: Recovery
page: 167
dcv: 1/2
# How often each row of the Knockout table recovers, lightest first.
knockout_paces: [phase, turn, minute, never]
rows_gained_by_help: 1
