name: Minimum damage with multipliers
page: 160
rules: [taking-damage]
kind: silence
problem: >-
  The book does not say how the Penetrating minimum, or a Killing Attack's minimum STUN, meets hit locations and
  Damage Reduction.
decision: >-
  The Penetrating minimum is what passes the defenses; BODYx and reductions then apply to it. A Killing Attack's
  minimum STUN is checked last, against the BODY finally taken.
reason: >-
  Penetrating is defined against defenses, and BODYx and Damage Reduction act on whatever passes them. The minimum
  STUN exists so that no wound is painless.
