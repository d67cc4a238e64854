name: Forensic Medicine rolls on INT
page: 19
rules: [forensic-medicine]
origin: errata
kind: two-readings
problem: >-
  The Skill List calls it INT-based, but prints a flat 11-.
decision: >-
  It rolls on INT.
reason: >-
  The publisher's errata say so.
