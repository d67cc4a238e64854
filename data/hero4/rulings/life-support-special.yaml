name: Life Support is a Special Power
page: 56
rules: [life-support, special-powers]
origin: errata
kind: no-number
problem: >-
  Its description and the list of Standard Powers call it Standard, but the Power List calls it Special.
decision: >-
  It is a Special Power, so a framework holds it only with the GM's permission.
reason: >-
  The publisher's errata say so.
