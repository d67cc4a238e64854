name: How a fire dies down
rules: [dp-subsidiary-damage]
problem: The cumulative loss of 1 a turn could be steady or growing. The text does not say when it starts, how to round
  a half, or whether the last point is dealt.
decision: We assume that the first burn is the full roll, and each later one is 1 less. Actions halve the next burn, rounding
  down. A burn of 1 is dealt, and is the last. The tool can change each of these.
reason: The damage is first said to equal the roll, which must hold for a roll of 1 too, and a steady fall is the plainest
  reading.
