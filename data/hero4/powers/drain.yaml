name: Drain
page: 64
aliases: [Power Drain]
category: adjustment
duration: instant
target: dcv
range: none
end: points
minimum: 10
example: 3d6 Drain STR
subject: What it drains
effects: {tags: [attack]}
parts:
  dice: {name: dice, shape: dice, points: 10, required: true}
  return:
    name: return rate
    shape: time
    free: turn
    value: 1/4
    says:
      - "returns 5 points per #"
      - "returns 5 per #"
      - "returns per #"
      - "fades 5 points per #"
      - "fades 5 per #"
      - "fades per #"
      - "recovers 5 points per #"
      - "recovers 5 per #"
      - "recovers per #"
      - "5 points per #"
      - "5 per #"
      - "fade rate #"
      - "fade rate 5 points per #"
      - "fade rate 5 per #"
      - "fade rate per #"
      - "return rate #"
      - "return rate 5 points per #"
      - "return rate 5 per #"
      - "return rate per #"
      - "recovery rate #"
      - "recovery rate 5 points per #"
      - "recovery rate 5 per #"
      - "recovery rate per #"
      - "points return 5 per #"
      - "points fade 5 per #"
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
