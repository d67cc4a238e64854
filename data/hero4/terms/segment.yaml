name: Segment
page: 139
marks: [Segment, Segments]
rule: turns-segments-phases#segment
definition: One second of combat. Those who have a Phase in it act in DEX order.
