name: DEF
page: 176
marks: [DEF]
rule: breaking-things
definition: >-
  An object's defense. It serves as both PD and ED, and is usually resistant.
