name: Martial artist
page: 212
marks: [martial artist]
rule: martial-maneuvers
definition: A character who wins hand-to-hand by training more than by STR.
