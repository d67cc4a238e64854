name: An odd point of END burns no STUN
page: 168
kind: reading
ruling: end-odd-stun
rule: endurance
rules: [holding-breath]
summary: Only each full 2 END cost 1d6 STUN. An odd point is free.
