name: Ties in a Disarm
page: 152
rules: [disarm]
kind: silence
problem: The rule says what a higher roll does for each side, but not what a tie does.
decision: The attacker wins a tie.
reason: Disarm is said to work as a Grab does, and there the attacker wins ties.
