name: Past the end of the Charges table
page: 103
rules: [charges]
kind: silence
problem: The table stops at 250 Charges, and clips or a long duration can run off its end.
decision: Each further level doubles the Charges and adds +¼.
reason: The last rows go up in that way.
