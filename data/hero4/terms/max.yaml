name: MAX
page: 192
marks: [MAX]
rule: vehicle-chases
definition: >-
  The inches that a vehicle covers in a Turn at top speed: SPD times its noncombat move.
