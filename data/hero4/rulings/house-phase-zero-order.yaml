name: What phase zero is
source: Combat and You
rules: [house-sequencing]
kind: no-number
problem: The guide mentions a phase zero and never explains it.
decision: Those whom the GM names act once, in DEX order. The fight then opens as the book says.
reason: That is the least that the name implies.
