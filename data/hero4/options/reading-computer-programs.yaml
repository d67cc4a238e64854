name: A computer runs all its programs
page: 183
kind: reading
ruling: computer-programs
rule: computers
summary: The limit of INT/5 is an optional rule that the campaign leaves out.
