name: Knockback (KB)
page: 166
aliases: [KB]
marks: [Knockback]
rule: knockback
definition: >-
  The inches that a hard blow throws its target: the BODY rolled, less a roll of dice.
