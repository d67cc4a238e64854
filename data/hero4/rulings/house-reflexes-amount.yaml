name: How much sooner
source: Combat and You
rules: [lightning-reflexes]
kind: silence
problem: The guide says that you act sooner, but not by how much.
decision: The GM names a bonus, which adds to DEX for the order of action alone.
reason: The guide places the Talent within the DEX order.
