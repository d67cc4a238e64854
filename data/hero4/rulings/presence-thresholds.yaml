name: The top two Presence Attack levels
page: 170
rules: [presence-attacks]
kind: lost-text
problem: Our copy of the table has lost the totals needed to awe and to cow a target.
decision: Awed takes 20 more than the target's PRE or EGO, and cowed takes 30 more.
reason: The first two levels are 10 apart, and the Mental Power tables climb in the same steps.
