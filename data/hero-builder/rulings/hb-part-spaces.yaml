name: Movement left over
rules: [hb-difficult-terrain, hb-climbing-swimming-flying]
problem: At double cost, an odd number of spaces leaves one over.
decision: >-
  It is lost. The tool can let it buy one more space, or take it as other spaces in the next move.
reason: The chapter prices whole spaces and has no way to stand between two.
