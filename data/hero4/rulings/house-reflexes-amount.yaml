name: How much sooner
source: Combat and You
rules: [lightning-reflexes]
kind: silence
problem: The guide says that you act ahead of someone of your own SPD, but not by how much.
decision: The GM names a bonus, which adds to DEX for the order of action alone, whatever the others' SPD.
reason: The guide places the Talent within the DEX order.
