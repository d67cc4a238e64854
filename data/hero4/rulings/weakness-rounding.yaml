name: Halving a defense again and again
page: 48
rules: [find-weakness]
kind: two-readings
problem: >-
  Find Weakness does not say when to round.
decision: >-
  Take the fraction of the full defense and round once, with a half going to the defender. Resistant and other
  defenses are rounded separately.
reason: >-
  The book states the results as fractions of the defense, and halves round in favor of the character whose number it
  is.
