name: A vehicle's movement and the Powers
page: 186
rules: [vehicle-movement]
kind: two-readings
problem: >-
  The vehicle rules defer to the Powers, yet give Tunneling a minimum of 10, not 20, and give every mode a free ×2,
  which Teleportation lacks.
decision: >-
  The Powers' own prices hold. A heroic campaign's limits on Running and Swimming do not apply.
reason: >-
  The vehicle table is offered as a summary of the Powers, and those limits are for people.
