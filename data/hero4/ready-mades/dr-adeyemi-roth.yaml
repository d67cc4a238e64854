name: Dr. Noor Adeyemi-Roth
page: 11
order: 10
group: Normals
role: Night-clinic doctor
type: skilled-normal
about:
  background: She runs the one clinic where nobody is asked to take off a mask.
  personality: Brisk, tired and impossible to intimidate.
  tactics: Keeps her head down until someone falls, then runs to them whatever is flying overhead.
characteristics: {str: 8, dex: 11, int: 18, ego: 13, pre: 15}
lines:
  - Paramedic +1
  - Forensic Medicine
  - Bureaucratics
  - Deduction
  - Persuasion
  - Streetwise
  - "Science: Medicine"
  - "PS: Physician"
  - Lightsleep
  - License to practice medicine
  - "Contact: Ambulance dispatcher 11-"
  - "Psychological Limitation: Treats anyone who is hurt (Common, Strong)"
  - "Watched: The medical board (More Powerful, 8-, NCI)"
  - "Gear: Medical bag, 4 kg"
