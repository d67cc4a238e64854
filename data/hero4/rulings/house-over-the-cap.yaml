name: Damage past the cap
source: Combat and You
rules: [combat-proficiency]
kind: silence
problem: The guide calls twice the base damage a maximum, then says what happens beyond it.
decision: Only free levels can pass the cap. The attacker takes the dice that they add beyond it, less PD; a weapon breaks
  if the GM says so.
reason: The cap appears only in the rule for those levels, which gives no roll for breaking.
