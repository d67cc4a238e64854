name: Changing SPD within a Turn
page: 140
rule: changing-speed#within-a-turn
summary: A character may change SPD on any of their Phases, not only after Segment 12.
