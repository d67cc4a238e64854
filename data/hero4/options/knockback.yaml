name: Knockback
page: 166
rule: knockback
summary: Hard blows throw their targets across the map. Usual in superheroic games.
default: true
