name: Psychological Limitations for an AI
page: 183
columns:
  name: {label: The AI}
  grade: {label: Grade}
  points: {label: Points}
rows:
  - {name: Protects its own existence, grade: "Common, strong", points: 15}
  - {name: Will not kill humans, grade: "Very common, strong", points: 20}
  - {name: Is curious, grade: "Common, total", points: 20}
  - {name: Hides a hatred of organic life, grade: "Common, strong", points: 15}
  - {name: Puts the mission before the crew, grade: "Common, total", points: 20}
  - {name: Has orders kept from the crew, grade: "Uncommon, total", points: 15}
  - {name: Must obey humans, grade: "Common, total", points: 20}
