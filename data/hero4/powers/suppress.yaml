name: Suppress
page: 85
aliases: [Supress]
category: standard
duration: constant
target: dcv
range: ranged
end: points
minimum: 10
example: 8d6 Suppress Flight
subject: What it weakens
effects: {tags: [attack]}
parts:
  dice: {name: dice, shape: dice, points: 5, required: true}
  scope:
    name: scope
    shape: choice
    by_value: true
    grades:
      any-one:
        name: Any one related Power
        value: 1/4
        says:
          - any one related Power
          - any one * Power
          - any one * Power at a time
          - any single * Power
          - any * Power
          - any * Power one at a time
          - one * Power at a time
          - any one Power
          - one Power at a time
          - one at a time
          - any one Power of a special effect
          - any one Power of a given special effect
          - any one Characteristic
          - any one * Characteristic
          - any one * spell
          - any one spell
          - variable effect
      all:
        name: All related Powers
        value: 2
        says:
          - all related Powers
          - all * Powers
          - all * Powers at once
          - all * Powers simultaneously
          - all Powers
          - all Powers at once
          - all Powers of a special effect
          - all Powers of a given special effect
          - all at once
          - all Characteristics
          - all Characteristics at once
          - all * Characteristics
          - all * spells
          - all spells
