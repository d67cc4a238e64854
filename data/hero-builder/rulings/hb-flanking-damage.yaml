name: Flanking and damage
rules: [hb-tactical-edge, hb-movement-tactics]
problem: The advice on movement says that flanking helps to hit or adds damage. The rule makes it a Tactical Edge.
decision: Flanking is one Tactical Edge and adds no damage.
reason: No figure is given for the damage.
