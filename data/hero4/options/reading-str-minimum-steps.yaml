name: Steps from a STR Minimum round as usual
page: 199
kind: reading
ruling: str-minimum-steps
rule: str-minimum
summary: >-
  STR over or under the minimum counts to the nearest step, by the general rule, a half going to the wielder.
  So 3 STR short is -1 OCV, and 3 to spare add a Damage Class.
