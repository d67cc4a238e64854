name: Killing Strike costs 4
page: 153
rules: [killing-strike]
kind: two-readings
problem: The tables price it at 4 points, but an example under Martial Arts pays 5.
decision: It costs 4 points.
reason: Both tables and every listed style agree.
