name: Reduced by Range
page: 110
aliases: [RBR, Reduced with Range]
kind: limitation
value: -1/4
fits:
  - {needs: ["range:ranged", "range:sight", "range:unlimited"], says: Reduced by Range is only for a Power that has range.}
