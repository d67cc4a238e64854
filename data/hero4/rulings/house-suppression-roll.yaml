name: The one roll of house-rule Suppression Fire
source: Combat and You
rules: [suppression-fire]
kind: silence
problem: >-
  Combat and You aims at an area, and gives it no DCV.
decision: >-
  Roll against the DCV of a hex, with the Range Modifier and nothing for the number of hexes. A miss suppresses
  nothing. Each one who enters takes one hit.
reason: >-
  The book gives a hex a DCV, and the guide has the same penalty for a hex and for an area.
