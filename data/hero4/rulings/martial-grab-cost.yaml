name: Martial Grab costs 3
page: 32
rules: [martial-grab, martial-maneuvers, martial-arts-styles]
origin: errata
kind: two-readings
problem: Martial Grab costs 3 points in some places and 4 in others.
decision: It costs 3 points.
reason: The publisher's errata give 3 for every style, as does the table of Martial Arts.
