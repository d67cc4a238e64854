name: Penalties on the smallest die
rules: [ltl-bonuses, ltl-unusual-effects]
problem: Nothing says what a modifier or a drain does to a die that is already the smallest.
decision: >-
  We assume that it stays there. For smaller dice, add them to the tool's ladder. The effect tool can let a drain
  leave no die.
reason: Level 0 is defeat, which the chapter ties to levels of effect and never to a penalty.
