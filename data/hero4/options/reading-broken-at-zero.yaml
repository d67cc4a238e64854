name: An object breaks below 0 BODY
page: 177
kind: reading
ruling: broken-at-zero
rule: breaking-things
summary: An object breaks, or a wall gets its first hole, only when it has taken more than its BODY.
