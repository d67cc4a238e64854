name: What Size does for a base
page: 187
rules: [base-size]
kind: silence
problem: >-
  A base's Size is likened to Growth, but its BODY is said not to grow. The second row is also larger than the pattern
  gives.
decision: >-
  Size changes only area and DCV. The second row stands as printed.
reason: >-
  The rule on BODY is the specific one, and that row agrees with itself.
