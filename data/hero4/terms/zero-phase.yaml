name: 0 Phase action
page: 140
marks: [0 Phase]
rule: action-phases
definition: An action that uses none of your Phase, but must come at its start or middle, never after an attack.
