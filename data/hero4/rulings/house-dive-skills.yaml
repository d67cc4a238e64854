name: Skills in the house-rule dive
source: Combat and You
rules: [dive-for-cover]
kind: silence
problem: >-
  Combat and You gives +1 for Breakfall or Acrobatics, and gives everyone Breakfall.
decision: >-
  The bonus counts once, and Everyman Breakfall earns it.
reason: >-
  The guide mentions the free Skill just where it gives the bonus.
