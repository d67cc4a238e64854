name: BODY
page: 14
marks: [BODY]
rule: body
definition: >-
  How much injury a character can survive, and the damage that uses it up. At 0 BODY a character is dying.
