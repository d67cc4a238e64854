name: PD against killing STUN
source: Combat and You
rules: [house-damage]
kind: two-readings
problem: The guide first bars PD and ED from killing STUN, and later allows them behind armor.
decision: The later rule holds.
reason: It is listed as a house rule, and so is meant to override.
