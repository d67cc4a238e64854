name: Resisting a Total Psychological Limitation
page: 124
rules: [psychological-limitation]
kind: no-number
problem: One passage lets any character try for self-control after a Phase; two others deny it at Total.
decision: There is no EGO Roll at Total.
reason: That is all that sets Total apart from Strong, and it earns more points.
