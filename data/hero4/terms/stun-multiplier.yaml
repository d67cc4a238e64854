name: STUN multiplier
page: 159
marks: [STUN multiplier]
rule: killing-damage#stun-multiplier
definition: >-
  What a Killing Attack's BODY is multiplied by to give its STUN. A die or the hit location sets it.
