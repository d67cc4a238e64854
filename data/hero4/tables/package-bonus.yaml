name: Package Bonus
page: 129
columns:
  least: {label: "Skills and Perks, at least"}
  bonus: {label: Bonus}
rows:
  - {least: 0, bonus: 0}
  - {least: 5, bonus: 1}
  - {least: 10, bonus: 2}
  - {least: 15, bonus: 3}
