name: A long look takes two Phases
page: 137
kind: reading
ruling: perception-long-look
rule: perception-modifiers
summary: The +2 for a long look takes two full Phases, as the text says. One Phase gives only +1.
mechanical: false
changes:
  tables/sight-modifiers.rows.1.name: Long look (2 Phases, ½ DCV)
  tables/sight-modifiers.rows.0.name: Looking (½ or 1 Phase)
