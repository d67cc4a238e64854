name: Level of effect
definition: The measure of what a success achieves. As damage, each takes away one Power level.
rule: ltl-levels-of-effect
marks: [level of effect, levels of effect]
