name: d6
page: 212
rule: rolling-dice
definition: An ordinary six-sided die. 3d6 means three of them, added together.
