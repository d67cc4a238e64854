name: A Power's range goes by its Active Points
page: 96
rules: [using-powers]
kind: two-readings
problem: Some Powers give their range by Active Points, and others by Character Points, total points or just points.
decision: Every range uses Active Points, so Advantages lengthen it and Limitations do not shorten it.
reason: Ranged Killing Attack uses total and Active Points for the same figure, and the Ranged Advantage says Active Points.
