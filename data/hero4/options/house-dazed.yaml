name: Dazed
kind: house
source: Combat and You
rule: stunning
rules: [constitution]
book: Taking more STUN than your CON in one hit is called being Stunned, and has the same effects.
summary: One hit that does more STUN than your CON, after defenses, leaves you Dazed. You have ½ DCV, and your next action
  goes to shaking it off.
changes:
  combat-modifiers/stunned.name: Dazed (house rule)
