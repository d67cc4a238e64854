name: Numbers and speed in a dogfight
page: 193
rules: [dogfights]
kind: two-readings
problem: >-
  It is unclear whether the bonus for each doubling adds to the first +1. The bonus for numbers also names attackers
  before the roll has chosen one.
decision: >-
  Each doubling adds to the first +1, so twice as many or twice as fast is +2. The bonus for numbers goes to the
  larger side.
reason: >-
  The table lists them as separate modifiers.
