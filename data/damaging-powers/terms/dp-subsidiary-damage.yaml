name: Subsidiary damage
definition: Damage that goes on between turns after a hit, as a fire does.
rule: dp-subsidiary-damage
marks: [subsidiary damage]
