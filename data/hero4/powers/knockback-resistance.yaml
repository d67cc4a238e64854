name: Knockback Resistance
page: 75
aliases: [KB Resistance, KBR, KB Res, KB Resist, Knockback Resist, Knockback Res]
category: special
duration: persistent
target: self
range: self
end: none
example: Knockback Resistance -5"
writes: "Knockback Resistance {inches}"
parts:
  inches: {name: inches, shape: count, points: 2, required: true, says: ['-#"', '#"', "-#"]}
