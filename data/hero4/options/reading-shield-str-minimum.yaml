name: A small shield needs STR 8
page: 203
kind: reading
ruling: shield-str-minimum
rule: shields
rules: [building-armor]
summary: The stock small shield follows the formula, and needs STR 8.
changes:
  shields/small-shield.str_min: 8
