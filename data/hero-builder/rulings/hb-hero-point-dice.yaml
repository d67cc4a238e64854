name: A Hero Point's dice
rules: [hb-hero-points]
problem: A Hero Point has twice the effect of 2d12, which could be more dice or a doubled total.
decision: Roll 4d12. The tools can double 2d12 instead.
reason: The average is the same, and it matches the way that one extra action becomes two.
