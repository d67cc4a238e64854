name: Autofire hits by margin alone
page: 148
kind: reading
ruling: autofire-first-hit
rule: autofire-attacks
summary: >-
  Autofire hits once for each full 2 points of margin, with no hit added for the success itself. A roll made by less
  than 2 still hits once.
