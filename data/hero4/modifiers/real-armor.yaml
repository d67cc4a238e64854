name: Real Armor
page: 204
kind: limitation
heroic_only: true
rule: building-armor
value: -1/4
fits:
  - {needs: [defense], says: Real Armor is for defenses.}
