name: Base Grounds
page: 188
rule: base-size#grounds
aliases: [Grounds]
example: Base Grounds (x4)
parts:
  multiple:
    name: multiple of the building's area
    shape: doubling
    free: 1
    most: 1000000000
    default: 1
    points: figures/outfitting.grounds_per_doubling
    says: ["x#"]
  def: {name: DEF added to the fence, shape: count, points: tables/base-characteristics.rows.def.cost, says: ["+# fence DEF"]}
  body: {name: BODY added to the fence, shape: count, points: tables/base-characteristics.rows.body.cost, says: ["+# fence BODY"]}
