name: Choke Hold
kind: house
source: Combat and You
rule: choke-hold
book: >-
  A Choke Hold is +0 DCV.
summary: >-
  A Choke Hold is +2 DCV.
changes:
  maneuvers/choke-hold.house: true
  maneuvers/choke-hold.dcv: 2
