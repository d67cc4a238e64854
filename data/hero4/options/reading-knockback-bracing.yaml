name: Bracing always takes off its inches
page: 167
kind: reading
ruling: knockback-bracing
rule: resisting-knockback
summary: A brace that is too weak to hold still takes its inches off the Knockback, and so off its damage.
