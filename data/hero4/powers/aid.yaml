name: Aid
page: 58
aliases: [Healing, Heal]
category: adjustment
duration: instant
target: dcv
range: none
end: points
minimum: 10
example: 4d6 Aid STR
subject: What it raises
effects: {tags: [attack]}
parts:
  dice: {name: dice, shape: dice, points: 5, required: true}
  maximum:
    name: extra maximum
    shape: count
    points: 1
    per: 2
    least: 2
    signed: true
    says: ["+# maximum", "+# max", "maximum +#", "max +#", "+# points maximum", "+# points max", "+# maximum points"]
  fade:
    name: fade rate
    shape: time
    free: turn
    value: 1/4
    says:
      - "fades 5 points per #"
      - "fades 5 per #"
      - "fades per #"
      - "returns 5 points per #"
      - "returns 5 per #"
      - "returns per #"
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
  restore-only:
    name: Only to starting values
    shape: flag
    value: -1/2
    says:
      - only to starting values
      - only up to starting values
      - only restores to starting values
      - only restores
      - only to restore
      - restore only
      - starting values only
      - only to starting levels
      - healing only
      - only heals
      - only to heal
  simplified:
    name: Simplified Healing
    shape: flag
    standalone: true
    covers: [restore-only]
    says: [Simplified Healing, Standard Healing, Simple Healing]
    help: An optional rule. The dice restore STUN and BODY, counted as normal damage is.
