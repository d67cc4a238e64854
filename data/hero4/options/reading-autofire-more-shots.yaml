name: More shots cost +¼
page: 92
kind: reading
ruling: autofire-more-shots
rule: autofire
summary: Each doubling of the shots is +¼, as the cost summary says.
changes:
  modifiers/autofire.parts.shots.value: 1/4
