name: Human mass
page: 212
marks: [human mass]
rule: resisting-knockback#mass
definition: >-
  The standard weight that the rules assume for any person, from which heavier and lighter targets are measured.
