name: Rounding before an END multiple
page: 107
rules: [increased-endurance]
kind: two-readings
problem: The book does not say whether END is rounded before or after it is multiplied.
decision: Round the normal END, then multiply it.
reason: The Limitation is a multiple of the normal END cost, which is a whole number.
