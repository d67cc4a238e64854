name: When a Phase's Recovery arrives
page: 167
rules: [recovery]
kind: silence
problem: A hit spoils a Recovery that is being taken, but the book does not say how long the taking lasts.
decision: >-
  The STUN and END arrive as that Segment ends, unless a hit has got through since the Phase began. The ½ DCV lasts until
  the next Phase.
reason: A Phase is one Segment long, and other changes to DCV last until the next Phase.
