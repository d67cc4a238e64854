name: A tied contest goes to the first roll
page: 17
kind: reading
ruling: skill-contest-ties
rule: skill-versus-skill
summary: The second to roll must succeed by a wider margin than the first, so a tie goes to the first.
