name: Dependent NPC (DNPC)
page: 120
aliases: [DNPC]
marks: [DNPC, DNPCs]
rule: dependent-npc
definition: Someone whom a character must keep out of trouble, taken as a Disadvantage.
