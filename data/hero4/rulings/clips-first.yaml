name: Clips with other Charges options
page: 103
rules: [charges]
kind: silence
problem: A level buys more clips once it is an Advantage, so the order of the options can change the price.
decision: Count the levels for clips first, and then those for Continuing and Recoverable.
reason: The book gives the options in that order, and prices clips from the plain number of Charges.
