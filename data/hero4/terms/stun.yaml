name: STUN
page: 15
marks: [STUN]
rule: stun
definition: >-
  How much punishment a character can take and stay conscious, and the damage that uses it up.
