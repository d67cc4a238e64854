name: A Hero is built on 125 points
page: 11
kind: reading
ruling: hero-total
rule: character-types
summary: The total is 125, as the table prints it, which leaves room for 50 points of Disadvantages.
changes:
  tables/character-types.rows.4.total: 125
  tables/character-types.rows.4.most_disadvantages: 50
