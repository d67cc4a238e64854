name: No size modifier hand-to-hand
page: 56
rule: size-powers#melee
summary: Growth and Shrinking change DCV only against ranged attacks.
