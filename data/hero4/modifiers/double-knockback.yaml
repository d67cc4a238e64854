name: Double Knockback
page: 94
aliases: [Double KB, x2 Knockback, x2 KB, Dbl KB, Dbl Knockback]
kind: advantage
value: 3/4
fits:
  - needs: ["damage:normal", "damage:killing", "power:telekinesis", "power:characteristics-as-powers"]
    says: Double Knockback is for attacks that do Knockback.
  - {excludes: [nnd, avld, "has:no-knockback"], says: This attack does no Knockback to double.}
