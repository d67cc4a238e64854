name: Ranged
page: 96
aliases: [Usable at Range, Useable at Range, at Range]
kind: advantage
value: 1/2
effects: {range: ranged}
fits:
  - {excludes: ["range:ranged", "range:sight", "range:unlimited"], says: This Power already has range.}
  - excludes: ["range:self"]
    says: Ranged does not let a Power reach other people. It also needs Usable By Others or Usable Against Others.
  - {excludes: ["end:strength"], says: STR cannot be Ranged. Buy Telekinesis or Stretching.}
