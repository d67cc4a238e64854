name: Which Familiarity a listed weapon needs
page: 40
rules: [weapon-familiarity, unfamiliar-weapons]
kind: silence
problem: The groups of Weapon Familiarity do not match the headings of the weapon tables.
decision: >-
  The fight tracker accepts any group that plainly describes the weapon. Where none does, as with grenades, it takes no
  penalty unless the GM adds one.
reason: A penalty that the book may not intend is worse than one left to the GM.
