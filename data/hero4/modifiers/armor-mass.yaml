name: Armor Mass
page: 204
aliases: [Mass]
kind: limitation
heroic_only: true
rule: building-armor
writes: "{mass}"
parts:
  mass:
    name: mass
    shape: choice
    default: normal
    standalone: true
    by_value: true
    grades:
      none: {name: No Mass}
      quarter: {name: Quarter Mass, value: -1/4, ruling: armor-weight}
      half: {name: Half Mass, value: -1/2, says: [Half Mass, ½ Mass, x½ Mass]}
      normal: {name: Normal Mass, value: -1, says: [Normal Mass, Full Mass]}
      double: {name: Double Mass, value: -1 1/2, says: [Double Mass, Double Listed Mass]}
fits:
  - {needs: [defense], says: Mass is a Limitation for defenses.}
