name: Only for a Trigger
page: 98
aliases: [Trigger Sense, Only for Triggered Power]
kind: limitation
value: -1
rule: trigger#senses
fits:
  - {needs: ["power:enhanced-senses", "power:detect"], says: Only for a Trigger is for senses.}
