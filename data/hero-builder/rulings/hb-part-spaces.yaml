name: Movement left over
rules: [hb-difficult-terrain, hb-climbing-swimming-flying]
problem: At double cost, an odd number of spaces leaves one over.
decision: It is lost. To carry it into another move, add it to the tool's other spaces.
reason: The chapter prices whole spaces and has no way to stand between two.
