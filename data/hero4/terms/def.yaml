name: DEF
page: 176
marks: [DEF]
rule: knockback-damage#obstacles
definition: >-
  An object's defense. It serves as both PD and ED, and is usually resistant.
