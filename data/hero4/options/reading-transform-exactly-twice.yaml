name: Transform needs more than twice BODY
page: 88
kind: reading
ruling: transform-exactly-twice
rule: transform
summary: The total must be more than twice the target's BODY, as in the example.
