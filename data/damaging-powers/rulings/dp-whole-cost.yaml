name: Modifiers in the cost of a boost or shield
rules: [dp-boosting, dp-damage-shields]
problem: A boost and a shield are priced from the attack's usual PR, which may or may not include its modifiers.
decision: >-
  We assume that it does. The Boost tool can square the rating alone, and the designer can charge a shield for the
  rating alone.
reason: Where the text means the rating alone, as for subsidiary damage, it says base cost.
