name: No Endurance
page: 209
rule: no-endurance
summary: Powers, STR and movement cost no END, and nothing is cheaper for costing it.
