name: A companion built on more than its owner
page: 43
rules: [followers, vehicles-and-bases]
kind: two-readings
problem: >-
  The text can be read as charging full price for every point of such a companion, or only for the excess.
decision: >-
  Only the excess is at full price, even where Disadvantages supply it. Up to the owner's total, Disadvantages come
  off first and the rest is at the cheap rate.
reason: >-
  The Follower example charges for just the points above the owner's total, and Disadvantages are said to count first.
