name: Hand-to-Hand Attack
page: 73
aliases: [HA, HTH Attack, H-to-H Attack, H2H Attack, Hand Attack, HTHA]
category: standard
duration: instant
target: dcv
range: none
end: points
damage: normal
minimum: 6
example: +4d6 Hand-to-Hand Attack
effects: {tags: [attack, physical]}
parts:
  dice: {name: dice, shape: dice, points: 3, required: true, says: ["+#"]}
