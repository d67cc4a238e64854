name: Mental Defense and illusory damage
page: 76
rules: [mental-illusions]
kind: silence
problem: >-
  The dice total limits an illusory attack, but it is not said whether Mental Defense comes off first.
decision: Mental Defense comes off the roll before that sets the most damage.
reason: >-
  Mental Defense is subtracted before any effect of a Mental Power is worked out.
