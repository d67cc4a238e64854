name: A long vest and cap cover 10-13
page: 205
kind: reading
ruling: long-vest-cap
rule: building-armor
summary: They cover locations 10-13 only, as the rules for building armor say.
changes:
  tables/sectional-defenses.rows.2.locations: 10-13
