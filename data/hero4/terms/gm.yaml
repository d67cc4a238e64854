name: Game Master (GM)
page: 212
aliases: [GM]
rule: combat-time
definition: The person who runs the game, plays the rest of the world and has the last word on the rules.
