name: How much shows behind heavy cover
page: 149
rules: [cover]
kind: two-readings
problem: The rule gives the larger penalty when just the head shows, and the summary table when head and shoulders do.
decision: The larger penalty applies whether the head shows, or the head and shoulders.
reason: The book has no step between this and being half hidden.
