name: When later breakout rolls fall
page: 76
rules: [mental-powers]
kind: silence
problem: >-
  Rolls come after a Turn, a minute and so on, but it is not said from when, or what happens if END is paid for only
  part of the time.
decision: >-
  Count from the Segment of the attack, and roll on the target's first Phase once that time is up. A step gives its
  bonus unless END is being paid at that roll.
reason: >-
  The first roll is on a Phase too, and the book speaks of time that has passed.
