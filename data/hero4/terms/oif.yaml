name: Obvious Inaccessible Focus (OIF)
page: 105
aliases: [OIF]
marks: [OIF, OIFs]
rule: focus#kinds
definition: >-
  An object that plainly supplies a Power, but takes a Turn out of combat to remove.
