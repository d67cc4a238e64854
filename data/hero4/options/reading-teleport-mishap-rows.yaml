name: A Teleport mishap kills from 9
page: 144
kind: reading
ruling: teleport-mishap-rows
rule: teleporting
summary: The last row starts at 9, as printed, so only an 8 does normal damage.
changes:
  tables/teleport-mishaps.rows.1.totals: '8'
  tables/teleport-mishaps.rows.2.totals: 9 or more
  tables/teleport-mishaps.rows.2.least: 9
  tables/teleport-mishaps.rows.2.ruling: reading-teleport-mishap-rows
