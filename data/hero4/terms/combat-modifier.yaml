name: Combat Modifier
page: 147
marks: [Combat Modifier, Combat Modifiers]
rule: combat-modifiers
definition: A change to OCV or DCV that comes from the situation, such as cover or surprise.
