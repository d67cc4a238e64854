name: A tied contest goes to the first roll
page: 17
kind: reading
ruling: skill-contest-ties
rule: skill-versus-skill
summary: When both margins are equal, whoever rolled first wins the contest.
