name: No Knockback
page: 109
aliases: [No KB, Does No Knockback, Does No KB]
kind: limitation
value: -1/4
fits:
  - needs: ["damage:normal", "damage:killing", "power:telekinesis"]
    excludes: [nnd, avld, "category:mental"]
    says: No Knockback is only for an attack that does Knockback.
