name: Increased Maximum Range
page: 95
aliases: [Increased Max Range, Increased Range, Extended Range, Inc Max Range, IMR]
kind: advantage
parts:
  multiple:
    name: range multiple
    shape: doubling
    free: 1
    factor: 5
    default: 5
    least: 5
    most: 244140625
    value: 1/4
    by_value: true
    effects: {range_times: 5}
    says: ["x#"]
shorthands:
  - {says: ["x# maximum range", "x# max range"], sets: {multiple: "#"}, standalone: true}
  - {says: ["x# range"], sets: {multiple: "#"}}
  - {says: [1 level], sets: {multiple: 5}}
  - {says: [2 levels, twice], sets: {multiple: 25}}
  - {says: [3 levels], sets: {multiple: 125}}
fits:
  - {needs: ["range:ranged"], says: Increased Maximum Range is for Powers that have a maximum range.}
  - {excludes: ["power:clairsentience"], says: This Power has its own way to buy more range.}
