name: An odd Favor is free
page: 43
kind: reading
ruling: odd-favors
rule: favors
summary: With Well-Connected, half a point rounds down as it does elsewhere, so an odd Favor is free.
