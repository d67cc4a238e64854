name: An Entangle that rolls no BODY
page: 68
rules: [entangle]
kind: silence
problem: >-
  A few dice can roll 0 BODY, and the book does not say what then holds the target.
decision: With no BODY it holds nobody. The target is free and loses no time.
reason: >-
  A target is free once the Entangle has no BODY left.
