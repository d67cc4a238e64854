name: Action Point
marks: [Action Point, Action Points]
rule: hb-action-points
definition: A point spent for an extra action, or for extra dice on an attack, damage or recovery.
