name: Targeting sense
page: 136
marks: [targeting sense, Targeting Sense]
rule: targeting-senses
definition: A sense that places a foe exactly enough to fight without penalty. For most people, only sight.
