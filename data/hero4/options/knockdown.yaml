name: Knockdown
page: 165
rule: knockdown
summary: In place of Knockback, only serious wounds stagger or floor a target. Meant for heroic games.
