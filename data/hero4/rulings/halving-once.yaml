name: Several halvings of one Combat Value
page: 146
rules: [combat-modifiers]
kind: silence
problem: The book does not say what happens when two things each halve DCV or OCV.
decision: The value is halved once, however many causes there are.
reason: >-
  Each rule puts the character at half value, as a state. An unseen attacker both surprises the target and cannot be
  sensed, yet no rule gives a quarter for it.
