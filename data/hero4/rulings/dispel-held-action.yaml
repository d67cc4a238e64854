name: Dispelling an incoming attack
page: 63
rules: [dispel, aborting]
origin: errata
kind: no-number
problem: >-
  The entry asks for a saved action, and then speaks of aborting.
decision: >-
  It takes a held action. Nobody can abort to a Dispel.
reason: >-
  The publisher's errata say so.
