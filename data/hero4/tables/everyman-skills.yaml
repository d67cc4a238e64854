name: Everyman Skills
page: 18
columns:
  name: {label: Setting}
  transport: {label: Transport}
rows:
  - id: viking-fantasy
    name: Viking fantasy
    skills: [climbing, concealment, conversation, deduction, shadowing, stealth]
    transport: Longship
  - id: modern
    name: Modern
    skills: [climbing, concealment, conversation, deduction, paramedic, shadowing, stealth]
    transport: Automobiles
  - id: science-fiction
    name: Science fiction
    skills: [climbing, computer-programming, concealment, conversation, deduction, paramedic, shadowing, stealth]
    transport: Personal hovercraft
