name: Find Weakness rounds after each success
page: 48
kind: reading
ruling: weakness-rounding
rule: find-weakness
summary: Each success halves the defense that is left and rounds it, a half going to the defender.
