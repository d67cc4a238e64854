name: The dice for attacks and mishaps
rules: [dp-basics]
problem: The text names no die for the attack. It does not say how or when a mishap is rolled, or what one does.
decision: We assume 1d20 for the attack and a separate d100 on every attack for a mishap, which does not cancel a hit.
  The tool can change all three.
reason: A d20 suits targets of 11 and 14 or less, and the mishap is given as a percentage.
