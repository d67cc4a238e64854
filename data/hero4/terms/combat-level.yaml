name: Combat Level
page: 146
aliases: [Combat Skill Level, CSL]
marks: [Combat Level, Combat Levels]
rule: combat-levels
definition: Bought skill at fighting, placed each Phase on OCV, DCV or damage.
