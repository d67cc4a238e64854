name: Where a Knockout starts
source: Combat and You
rules: [house-stun]
kind: slip
problem: The guide puts a Knockout below 10 STUN, with no minus sign, and skips exactly 0.
decision: You are Stunned from 0 to -10, and Knocked Out from -11. Only a Knockout doubles STUN from hits and empties
  your END.
reason: Its rule on recovering speaks of being out by more than 10 points, and waking needs STUN above 0.
