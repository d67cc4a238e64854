name: Inobvious Accessible Focus (IAF)
page: 105
aliases: [IAF]
marks: [IAF, IAFs]
rule: focus#kinds
definition: >-
  An object that supplies a Power without seeming to. Once found out, it can be grabbed or shot away.
