name: PD against killing STUN
source: Combat and You
rules: [house-damage]
kind: two-readings
problem: The guide first bars PD and ED from killing STUN, and later allows them behind armor.
decision: PD and ED count against killing STUN when armor stops some of the BODY.
reason: That rule comes later and is listed as a house rule, and so is meant to override.
