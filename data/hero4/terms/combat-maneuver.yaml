name: Combat maneuver
page: 152
aliases: [maneuver]
rule: combat-maneuvers
definition: A way to attack or defend, with its own time, OCV, DCV and effect.
