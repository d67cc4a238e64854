name: Perception modifiers
page: 137
rule: perception-modifiers
summary: Listed modifiers apply to sight, hearing and smell, and a total above zero needs no roll.
