name: Experience for a long adventure
page: 206
rules: [experience]
kind: two-readings
problem: The table gives a very long adventure 2 points, with no plus sign. It adds 1 for running past one session, where the text adds 1 for each further session.
decision: The 2 points replace the usual 1. Every session after the first adds 1.
reason: Each true addition in the table has a plus sign, and the text's own example counts every session.
