name: Bonuses below 0 and movement
rules: [hb-movement]
problem: Movement grows with Dexterity and Constitution Bonuses. Nothing covers one below 0.
decision: It takes no spaces away. The tool can count it at the same rate instead.
reason: The rule only ever adds, and a Dexterity Bonus of -2 would otherwise leave a Hero unable to move.
