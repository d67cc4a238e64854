name: Resistant defense
page: 160
aliases: [rPD, rED]
marks: [resistant defense, Resistant defense, resistant defenses]
rule: taking-damage#killing
definition: >-
  PD or ED that also stops a Killing Attack's BODY. Having any lets all your defense count against its STUN.
