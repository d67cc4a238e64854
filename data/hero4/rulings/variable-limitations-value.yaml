name: What Variable Limitations is worth
page: 111
rules: [variable-limitations]
kind: slip
problem: The summary line and the example call it an Advantage, the former of +½.
decision: It is a Limitation, worth half of what must be supplied on each use.
reason: The rule's own text says so, and the example's figures agree.
