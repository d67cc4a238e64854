name: Accidental Change needs less than the number
page: 118
kind: reading
ruling: accidental-change-roll
rule: accidental-change
summary: Only a roll under the number brings on the change, as the text says.
