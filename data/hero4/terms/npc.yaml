name: Non-player character (NPC)
page: 212
aliases: [NPC]
marks: [NPC, NPCs]
rule: combat-time
definition: Anyone in the story whom the GM plays.
