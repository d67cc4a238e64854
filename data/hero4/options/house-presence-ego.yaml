name: Presence Attacks against EGO
kind: house
source: Combat and You
rule: presence-attacks
book: >-
  The higher of PRE and EGO resists.
summary: >-
  EGO alone resists a Presence Attack.
