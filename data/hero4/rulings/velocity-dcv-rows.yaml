name: Gaps in the Velocity DCV table
page: 142
rules: [velocity-dcv]
kind: silence
problem: No row holds 126" or 127", and two rows hold 8,000".
decision: Each row starts 1" above the end of the row before.
reason: All the other rows do.
