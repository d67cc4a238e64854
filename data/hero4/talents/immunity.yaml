name: Immunity
page: 49
subject: The poison or disease
example: "Immunity: Malaria (fairly common)"
parts:
  frequency:
    name: frequency
    shape: choice
    required: true
    by_value: true
    grades:
      rare: {name: Very rare, points: 1, says: [very rare, rare, uncommon]}
      common: {name: Fairly common, points: 2, says: [fairly common, common]}
      very-common: {name: Very common, points: 3}
