name: Suppression Fire takes a half Phase
page: 156
rules: [suppression-fire]
kind: two-readings
problem: The maneuver table gives a full Phase, and the description a half Phase.
decision: It takes a half Phase, and ends the Phase like any attack.
reason: The description is explicit.
