name: A Mind Link across dimensions
page: 79
rules: [mind-link]
kind: two-readings
problem: >-
  Reaching other dimensions is an additional 5 points in the text, but the summary lists it as if it stood alone.
decision: Any dimension comes on top of any distance, so it costs 10 in all and includes it.
reason: >-
  The entry uses the same word for any willing mind, which comes on top of a group, and its example pays 10.
