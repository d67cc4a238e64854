name: Weighing armor of unlisted coverage
page: 204
rules: [body-armor]
kind: silence
problem: The chart weighs only seven coverages and the full suit, but armor can be worn on any hit locations.
decision: Weigh it as the smallest listed coverage that is hit at least as often.
reason: The chart ranks its coverages by their chance to be hit, and armor should not be lighter for being unlisted.
