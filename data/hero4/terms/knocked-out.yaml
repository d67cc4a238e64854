name: Knocked Out
page: 160
aliases: [KO]
marks: [Knocked Out]
rule: knockout
definition: >-
  At 0 STUN or less. The character is down and can do nothing but recover.
