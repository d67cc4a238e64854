name: Which dice an Explosion loses when a class is not a die
page: 150
rules: [explosions]
kind: silence
problem: An Explosion loses its largest dice first, but a class of killing or NND damage is only part of a die.
decision: >-
  Roll once. For each victim, work out the dice that the remaining classes make, and read them from the lowest faces.
  A new half die is read from the next face up.
reason: For normal dice this is exactly the book's rule.
