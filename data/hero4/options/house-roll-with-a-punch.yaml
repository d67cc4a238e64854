name: Roll With a Punch
kind: house
source: Combat and You
rule: rolling-with-a-punch
book: >-
  It halves what passes your defenses, and the attacker rolls one Knockback die fewer.
summary: >-
  Rolling with a punch is an abort to Block, made after the hit and before damage is rolled. Success costs your next
  attack and halves the damage. By our ruling, Knockback is rolled as usual.
changes:
  tables/knockback-modifiers.rows.1.dice: 0
