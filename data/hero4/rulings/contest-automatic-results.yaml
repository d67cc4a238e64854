name: A 3 or an 18 in a contest
page: 140
rules: [holding-an-action, skill-versus-skill]
kind: silence
problem: A 3 always succeeds and an 18 always fails, but the book gives them no margin when the arithmetic disagrees.
decision: Such an 18 counts as missed by 1, and such a 3 as made exactly.
reason: A failed roll should never beat a successful one.
