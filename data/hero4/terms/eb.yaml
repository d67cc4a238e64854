name: Energy Blast (EB)
page: 65
aliases: [EB]
marks: [EB]
rule: energy-blast
definition: A ranged attack that does normal damage.
