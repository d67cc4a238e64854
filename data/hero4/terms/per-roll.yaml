name: Perception Roll (PER Roll)
page: 136
aliases: [PER Roll]
marks: [PER Roll, PER Rolls, Perception Roll, PER]
rule: perception-roll
definition: A 3d6 roll, based on INT, to notice something.
