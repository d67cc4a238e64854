name: Find Weakness
page: 48
base: 10
roll: 11
per_level: 5
subject: With which attacks
example: "Find Weakness: Crossbow 12-"
parts:
  attacks:
    name: Attacks
    shape: choice
    by_value: true
    grades:
      one: {name: One attack, says: [one attack, single attack]}
      group: {name: Related attacks, points: 10, says: [related attacks, group of attacks, group of related attacks, related group, group]}
      all: {name: All attacks, points: 20, says: [all attacks, any attack]}
