name: END that a house rule multiplies
source: Combat and You
rules: [haymaker, sweep, rapid-fire]
kind: silence
problem: >-
  Combat and You doubles a Haymaker's END and charges a Sweep for each attack. It does not say which costs count, or
  what Rapid Fire pays.
decision: >-
  Multiply the END for STR and for the attacking Power. Pay for a Push and for movement once. Rapid Fire pays for
  every declared shot.
reason: >-
  Those two are the attack's normal cost, and the guide makes Sweep the hand-to-hand form of Rapid Fire.
