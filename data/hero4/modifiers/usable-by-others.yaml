name: Usable By Others
page: 98
aliases: [UBO, Useable By Others, Usable By Other]
kind: advantage
effects: {tags: [on-others]}
parts:
  sharing:
    name: sharing
    shape: choice
    default: lent
    by_value: true
    grades:
      lent: {name: The owner goes without, value: 1/4, says: [owner goes without, loses Power, owner loses Power, lent]}
      shared:
        name: The owner keeps it too
        value: 1/2
        says: [owner keeps it, simultaneous, simultaneously, simultaneous use, both, both can use, both can use it, at the same time, shared]
  others:
    name: other users
    shape: doubling
    free: 1
    default: 1
    value: 1/4
    by_value: true
    says: ["# others", "# people", "# users", "# characters", "# targets", "up to # others", "up to # people", "x# people", "x# others", "x# targets"]
  ranged: {name: at range, shape: flag, value: 1/2, by_value: true, effects: {range: sight}}
shorthands:
  - {says: [Usable Simultaneously], sets: {sharing: shared}, standalone: true}
  - {says: ["Usable By # Others"], sets: {others: "#"}, standalone: true}
