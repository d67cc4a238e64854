name: Constitution (CON)
page: 14
aliases: [CON]
marks: [CON]
rule: constitution
definition: >-
  How hardy a character is. One attack must do more STUN than this, after defenses, to Stun.
