name: What counts toward noticing without a roll
page: 137
rules: [perception-modifiers]
kind: silence
problem: A positive total of modifiers needs no roll, but the book does not say which modifiers are in that total.
decision: >-
  Range, Stealth and the penalty for smell all count. Enhanced Perception does not: it raises the roll itself.
reason: Otherwise a gunshot would be heard at any distance, and a keen-eyed character would never need to roll.
