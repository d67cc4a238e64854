name: The least that a base costs
page: 45
rules: [vehicles-and-bases]
kind: silence
problem: >-
  The Perk gives no minimum. The construction rules give one, in a sentence that names only vehicles.
decision: >-
  A vehicle's minimum cost holds for bases too.
reason: >-
  That passage is about paying for both, and says that both follow the same rules.
