name: Tactical Edge
marks: [Tactical Edge]
rule: hb-tactical-edge
definition: A bonus to attack and defense against one combatant who is at a disadvantage.
