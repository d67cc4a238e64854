name: No Range
page: 109
aliases: [Has No Range, Touch Only]
kind: limitation
value: -1/2
effects: {range: none}
fits:
  - {needs: ["range:ranged", "range:sight", "range:unlimited"], says: No Range is only for a Power that has range.}
