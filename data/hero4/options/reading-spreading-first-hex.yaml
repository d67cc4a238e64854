name: The first hex of a spread is free
page: 151
kind: reading
ruling: spreading-first-hex
rule: spreading
summary: Only each hex after the first costs a die, as the summary table says.
