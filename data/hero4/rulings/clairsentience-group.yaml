name: Clairsentience's Sense Group
page: 66
rules: [clairsentience, enhanced-senses]
kind: no-number
problem: >-
  The list of Sense Groups leaves Clairsentience out.
decision: >-
  It belongs to the Unusual Sense Group.
reason: >-
  The publisher's errata add it there.
origin: errata
