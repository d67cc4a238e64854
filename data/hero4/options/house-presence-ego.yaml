name: Presence Attacks against EGO
kind: house
source: Combat and You
rule: presence-attacks
rules: [presence, ego]
book: >-
  The higher of PRE and EGO resists.
summary: >-
  EGO alone resists a Presence Attack.
