name: Maren Voskuijlen
page: 11
order: 6
group: Heroic adventurers
role: Secret agent
type: hero
about:
  background: A customs investigator who followed one crate too far, and was offered the choice of a cell or a job.
  personality: Dry and watchful. She lies for a living and never to her team.
  tactics: Talks or sneaks her way in. If it comes to shooting she takes cover first, since her vest guards only her trunk.
characteristics: {str: 13, dex: 18, con: 13, body: 11, int: 18, ego: 11, pre: 15, com: 14, pd: 6, ed: 4, spd: 4}
lines:
  - Martial Strike
  - Martial Throw
  - Martial Dodge
  - +2 with pistols
  - +1 Overall
  - "WF: Small Arms"
  - Acting
  - Breakfall
  - Bugging
  - Combat Driving
  - Computer Programming
  - Conversation
  - Deduction
  - Disguise
  - Lockpicking
  - Persuasion
  - Security Systems
  - Shadowing
  - Stealth
  - Streetwise
  - "Language: Russian (completely fluent)"
  - "KS: Smuggling"
  - "Contact: Harbor master 12-"
  - Concealed Weapon Permit
  - Passport
  - Secret Identity
  - "Psychological Limitation: Never abandons a source (Common, Strong)"
  - "Psychological Limitation: Trusts no official (Common, Moderate)"
  - "Hunted: An arms ring (More Powerful, 8-)"
  - "Watched: Her own agency (More Powerful, 8-, NCI)"
  - "DNPC: Her brother, Joost (Normal, 8-)"
  - "Gear: Browning HP"
  - "Gear: Knife"
  - "Gear: Kevlar, locations 11-13"
