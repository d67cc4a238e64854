name: Extra-Dimensional Movement (EDM)
page: 68
aliases: [EDM]
marks: [EDM]
rule: extra-dimensional-movement
definition: The Power to travel to other dimensions or times.
