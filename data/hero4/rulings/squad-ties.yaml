name: A squad in a tie
page: 139
rules: [initiative]
kind: no-number
problem: Each tied character rolls a die, so eight identical agents would roll among themselves in every Segment.
decision: In the fight tracker, allies who share one sheet roll a single die and act in the order of their numbers.
reason: Their order among themselves is the GM's to choose anyway, since any of them may hold for another.
