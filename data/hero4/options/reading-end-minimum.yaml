name: Small efforts cost no END
page: 168
kind: reading
ruling: end-minimum
rule: endurance
rules: [using-powers]
summary: >-
  END is simply rounded, so a Power, a little STR or a short move that comes to half a point or less is free. Anything
  bought at half END still costs 1.
