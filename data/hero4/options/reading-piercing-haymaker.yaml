name: A Haymaker's Armor Piercing dice are not thinned
page: 159
kind: reading
ruling: piercing-haymaker
rule: adding-damage
rules: [haymaker]
summary: The dice that a Haymaker gains are STR itself, and Armor Piercing STR keeps them all.
