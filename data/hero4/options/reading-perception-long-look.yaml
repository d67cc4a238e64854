name: A long look takes two Phases
page: 137
kind: reading
ruling: perception-long-look
rule: perception-modifiers
summary: The +2 for a long look takes two full Phases, as the text says. One Phase gives only +1.
changes:
  tables/sight-modifiers.rows.1.modifier: 1
  tables/sight-modifiers.rows.1.ruling: reading-perception-long-look
