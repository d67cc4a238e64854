name: Saint Elmo
page: 11
order: 2
group: Superheroes
role: Blaster
type: superhero
about:
  background: Tobiah Wrenn was mending a ferry's mast when the storm chose him. The blue fire has never quite gone out.
  personality: A cheerful show-off who cannot ignore a call for help.
  tactics: Flies high behind his field and blasts. Dazzles nimble foes first, and saves the thunderclap for crowds.
characteristics: {dex: 23, con: 23, int: 13, ego: 11, pre: 15, pd: 8, ed: 10, spd: 5, rec: 10, end: 60, stun: 32}
lines:
  - line: Multipower (60-point reserve)
    slots: [u 12d6 Energy Blast, "u 8d6 Energy Blast, Explosion", u 4d6 Flash vs. Sight Group]
  - line: Elemental Control (15-point base)
    slots: ['15" Flight', "Force Field 12 PD/12 ED, Half END"]
  - Navigation
  - "PS: Deckhand"
  - "TF: Water Vehicles"
  - Secret Identity
  - "Psychological Limitation: Will not kill (Common, Total)"
  - "Psychological Limitation: Show-off (Very Common, Moderate)"
  - "Psychological Limitation: Answers every call for help (Common, Strong)"
  - "Hunted: The Wreckers' Union (More Powerful, 11-)"
  - "Watched: The harbor police (As Powerful, 8-)"
  - "DNPC: His sister, Pia (Normal, 11-)"
  - "Susceptibility: Being under water (Common, per Turn, 3d6)"
  - "Vulnerability: Magnetism (Uncommon, 2x, STUN)"
  - "Distinctive Features: Smells of ozone (Concealable, Noticed)"
