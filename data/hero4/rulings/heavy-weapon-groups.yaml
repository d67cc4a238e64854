name: Heavy Weapons are bought one group at a time
page: 41
rules: [weapon-familiarity]
kind: silence
problem: >-
  Heavy Weapons has its own heading, but is named neither as a 2-point category nor as uncommon.
decision: >-
  Each of its groups costs 1 point, and there is no price for them all.
reason: >-
  The book names only three categories, and the heading follows the uncommon weapons.
