name: Officer Lyle Pruitt
page: 11
order: 9
group: Normals
role: Patrol officer
type: competent-normal
about:
  background: Sixteen years on the same beat. He is usually first on the scene, and knows it is not his fight.
  personality: Unhurried and fair, with a long memory for faces.
  tactics: Calls it in, clears the street and talks. Draws only to protect someone.
characteristics: {str: 15, dex: 14, con: 13, body: 11, int: 13, ego: 11, pre: 15, pd: 5, ed: 4, spd: 3}
lines:
  - "WF: Small Arms, Clubs"
  - +1 with pistols
  - Martial Grab
  - Martial Throw
  - Martial Disarm
  - +1" Running
  - Bureaucratics
  - Combat Driving
  - Conversation
  - Criminology
  - Deduction
  - Interrogation
  - Paramedic
  - Persuasion
  - Streetwise
  - "CK: His beat"
  - "KS: Criminal law"
  - "PS: Police officer"
  - "Language: Spanish (fluent conversation)"
  - "Contact: Corner grocer 11-"
  - Local Police Powers
  - "Psychological Limitation: Protects the public (Common, Strong)"
  - "Watched: Internal Affairs (More Powerful, 8-, NCI)"
  - "DNPC: His daughter, Bea (Normal, 8-)"
  - "Hunted: A man he put away (As Powerful, 8-)"
  - "Distinctive Features: Uniform (Easily Concealable, Noticed)"
  - "Gear: .38 Special"
  - "Gear: Baton"
  - "Gear: Light Kevlar, locations 11-13"
