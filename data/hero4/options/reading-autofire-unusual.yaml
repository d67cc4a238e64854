name: Unusual Autofire costs double
page: 92
kind: reading
ruling: autofire-unusual
rule: autofire
summary: >-
  For an attack that avoids the normal Attack Roll or normal defenses, Autofire's own value is doubled, as the cost
  summary says.
