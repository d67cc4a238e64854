name: Obvious Accessible Focus (OAF)
page: 105
aliases: [OAF]
marks: [OAF, OAFs]
rule: focus#kinds
definition: >-
  An object that plainly supplies a Power, and can be grabbed or shot away in a fight.
