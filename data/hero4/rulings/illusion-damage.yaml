name: Mental Defense and illusory damage
page: 76
rules: [mental-illusions]
problem: >-
  The dice total limits an illusory attack, but it is not said whether Mental Defense comes off first.
decision: >-
  It comes off first.
reason: >-
  Mental Defense is subtracted before any effect of a Mental Power is worked out.
