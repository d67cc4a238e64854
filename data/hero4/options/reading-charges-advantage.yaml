name: Charges are an Advantage from 32
page: 103
kind: reading
ruling: charges-advantage
rule: charges
summary: Up to 31 Charges are worth nothing either way, as the text says.
changes:
  tables/charges.rows.7.most: 31
