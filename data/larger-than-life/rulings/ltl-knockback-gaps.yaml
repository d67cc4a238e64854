name: Knockback's missing figures
rules: [ltl-knockback]
problem: The chapter does not say how much harder the roll is without a suitable ability, or what lies one level below
  the smallest attack.
decision: >-
  We assume one level harder, and that Knockback at level 0 or less does no damage. The tool can change both.
reason: One level is the smallest step, and level 0 has no die.
