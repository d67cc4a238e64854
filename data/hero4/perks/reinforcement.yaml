name: Reinforcement
page: 187
rule: partial-coverage
aliases: [Extra DEF]
subject: What it protects
example: "Reinforcement: Vault (+6 DEF, +4 BODY)"
parts:
  def: {name: extra DEF, shape: count, points: tables/base-characteristics.rows.def.cost, says: ["+# DEF"]}
  body: {name: extra BODY, shape: count, points: tables/base-characteristics.rows.body.cost, says: ["+# BODY"]}
