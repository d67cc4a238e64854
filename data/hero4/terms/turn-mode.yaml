name: Turn Mode
page: 143
marks: [Turn Mode]
rule: flying#turn-mode
definition: The inches that a flier or vehicle must go straight between turns.
