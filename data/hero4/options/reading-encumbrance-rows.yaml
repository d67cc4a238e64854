name: Encumbrance stops at -4
page: 150
kind: reading
ruling: encumbrance-rows
rule: encumbrance
summary: No load gives worse than -4, where the summary of Combat Modifiers stops.
changes:
  tables/encumbrance.rows.5.penalty: -4
  tables/encumbrance.rows.5.ruling: reading-encumbrance-rows
