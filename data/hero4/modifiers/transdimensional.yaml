name: Transdimensional
page: 97
aliases: [Trans-dimensional]
kind: advantage
subject: Which dimensions
parts:
  reach:
    name: dimensions
    shape: choice
    default: one
    by_value: true
    grades:
      one: {name: One dimension, value: 1/2, says: [one dimension, single dimension, one other dimension, single other dimension]}
      group:
        name: A related group of dimensions
        value: 3/4
        ruling: transdimensional-group
        says: [related group of dimensions, group of dimensions, group of related dimensions, related dimensions, related group, group]
      any: {name: Any dimension, value: 1, says: [any dimension, all dimensions, any, all]}
fits:
  - needs: [indirect, "category:mental", "power:clairsentience", "power:mind-link"]
    says: Transdimensional needs a Power that is indirect by nature, or has Indirect from any origin.
