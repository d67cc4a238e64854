name: Usable Against Others
page: 98
aliases: [UAO, Useable Against Others, Usable as Attack]
kind: advantage
value: 1
subject: The defense that stops it
effects: {target: dcv, tags: [attack, on-others]}
parts:
  mass:
    name: multiple of human mass, for objects
    shape: doubling
    free: 1
    least: 2
    most: 1000000000
    value: 1/4
    by_value: true
    says: ["x# inanimate mass", "x# mass"]
