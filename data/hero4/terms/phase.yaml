name: Phase
page: 139
marks: [Phase, Phases]
rule: turns-segments-phases#phase
definition: A character's chance to act. SPD says how many come in each Turn.
