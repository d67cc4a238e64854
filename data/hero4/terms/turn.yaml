name: Turn
page: 139
marks: [Turn, Turns]
rule: turns-segments-phases#turn
definition: 'One full cycle of the combat clock: 12 Segments, or 12 seconds.'
