name: Armor worn over armor
page: 203
kind: silence
rules: [body-armor, sectional-defenses]
problem: The rules do not say what happens where two pieces of armor cover the same location.
decision: Their defenses add, and so does their weight. A sheet wears one piece from each line of its equipment.
reason: A Force Field adds to its user's other defenses, and nothing sets worn armor apart. Its weight is the check.
