name: Range Modifier
page: 146
aliases: [RMod]
marks: [Range Modifier, Range Modifiers]
rule: range-modifiers
definition: The penalty for distance, to an attack or a Perception Roll.
