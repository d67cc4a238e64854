name: Several identical vehicles or bases
page: 45
rules: [vehicles-and-bases]
kind: silence
problem: >-
  The book prices extra Followers and extra equipment by doubling, but says nothing of whole vehicles or bases.
decision: >-
  If the GM agrees, double their number for the same price as Followers. Otherwise buy each one separately.
reason: >-
  Every other cost rule for Followers is repeated for vehicles and bases.
