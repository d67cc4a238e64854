name: No STR Min for ranged weapons
page: 201
rule: str-minimum
summary: Guns and bows ignore their STR Min, even in a heroic game.
