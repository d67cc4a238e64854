name: A halved placed shot rounds against the attacker
page: 164
kind: reading
ruling: halved-placed-shots
rule: surprised
summary: An odd penalty rounds in the target's favor, so -5 becomes -3.
