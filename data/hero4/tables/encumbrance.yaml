name: Encumbrance
page: 150
columns:
  most_kg: {label: Up to (kg), format: decimal}
  penalty: {label: DCV and DEX Rolls, format: signed}
  end: {label: END per Turn}
rows:
  - {most_kg: "3.2", penalty: 0, end: 0}
  - {most_kg: "6.4", penalty: -1, end: 0}
  - {most_kg: "12.5", penalty: -2, end: 1}
  - {most_kg: "25", penalty: -3, end: 2}
  - {most_kg: "50", penalty: -4, end: 3}
  - {most_kg: Any more, penalty: -5, end: 4}
