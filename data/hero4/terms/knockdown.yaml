name: Knockdown
page: 165
marks: [Knockdown]
rule: knockdown
definition: >-
  The heroic alternative to Knockback, under which only a serious wound staggers or floors its target.
