name: Location multiplies normal STUN after defenses
page: 162
kind: reading
ruling: normal-stun-location
rule: hit-locations
summary: >-
  Subtract defenses from a normal attack's STUN first, and multiply what is left by the location, as is done for BODY.
