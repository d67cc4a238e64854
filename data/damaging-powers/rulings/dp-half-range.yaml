name: A range that ends in a half
rules: [dp-basics]
problem: Averaging E and A can leave a half, and no rounding is given.
decision: >-
  We keep the half. The designer can round it either way.
reason: Rounding either way would be our invention.
