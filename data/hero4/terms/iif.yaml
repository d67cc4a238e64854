name: Inobvious Inaccessible Focus (IIF)
page: 105
aliases: [IIF]
marks: [IIF, IIFs]
rule: focus#kinds
definition: >-
  An object that supplies a Power without seeming to, and takes a Turn out of combat to remove.
