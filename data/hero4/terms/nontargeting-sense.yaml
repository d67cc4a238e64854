name: Nontargeting sense
page: 136
marks: [nontargeting sense, Nontargeting sense]
rule: targeting-senses
definition: A sense, such as hearing, that gives only a rough idea of where something is.
