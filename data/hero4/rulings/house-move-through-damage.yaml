name: Damage of the house-rule Move Through
source: Combat and You
rules: [move-through]
kind: two-readings
problem: >-
  Combat and You gives Move Through no damage of its own, and refers back to Move By, which does half STR plus
  velocity/5.
decision: >-
  Keep the book's full STR plus velocity/3. A campaign can choose Move By's damage instead.
reason: >-
  The reference most likely covers how the attack is set up. With Move By's dice, it would hurt you more for no gain.
