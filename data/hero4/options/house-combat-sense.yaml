name: Combat Sense
kind: house
source: Combat and You
rule: combat-sense
rules: [fighting-blind]
book: It takes a roll each Phase, and helps only hand-to-hand.
summary: Combat Sense cancels all penalties for fighting blinded or in the dark. No roll is needed.
