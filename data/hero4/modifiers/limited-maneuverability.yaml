name: Limited Maneuverability
page: 187
kind: limitation
value: -1/4
fits:
  - {needs: ["category:movement"], says: Limited Maneuverability is for a vehicle's movement.}
