name: Extra Damage Classes in a Martial Grab
page: 31
rules: [martial-grab, choke-hold]
kind: silence
problem: >-
  An extra class adds a die to martial attacks and STR to Martial Grabs. A Martial Grab or a Choke Hold might claim
  both.
decision: In a Martial Grab it adds only STR for holding. In a Choke Hold it adds only damage.
reason: Martial Grab's added STR never does damage, and a Choke Hold is escaped like an ordinary Grab.
