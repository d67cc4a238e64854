name: An exact roll hits
source: Combat and You
rules: [house-attack-roll]
kind: slip
problem: The guide asks for a result below 11, which would miss on exactly 11.
decision: A result of 11 or less hits.
reason: Its rule for Pulling a Punch treats an exact roll as a hit.
