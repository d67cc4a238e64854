name: DCV while Set, by the house rule
source: Combat and You
rules: [set]
kind: two-readings
problem: >-
  Combat and You halves DCV in a sentence that could be about Set alone.
decision: >-
  DCV is halved only if you also Brace.
reason: >-
  That sentence is about doing both at once, and the book agrees.
