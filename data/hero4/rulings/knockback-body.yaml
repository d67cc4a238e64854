name: Which BODY causes Knockback
page: 166
rules: [knockback]
kind: silence
problem: >-
  Knockback comes from the BODY that an attack does, and the book does not say at which stage that is counted.
decision: >-
  Use the BODY on the dice, halved for a pulled punch. Defenses, hit location, Vulnerability and Damage Reduction
  leave it alone. A STUN only attack does no Knockback.
reason: >-
  The book's examples subtract the Knockback dice from the BODY as rolled, and the other STUN only attacks are all
  denied Knockback.
