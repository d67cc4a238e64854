name: What the house-rule roll with a punch halves
source: Combat and You
rules: [rolling-with-a-punch]
kind: silence
problem: >-
  Combat and You does not say which attacks it answers, when the damage is halved, or what becomes of Knockback.
decision: >-
  It answers hand-to-hand attacks, and halves what passes your defenses. Knockback is unchanged.
reason: >-
  The guide calls it a Block, and halves damage that you have taken. It lists the costs, and Knockback is not among
  them.
