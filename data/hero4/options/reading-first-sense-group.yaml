name: A Sense Group uses up the free sense
page: 70
kind: reading
ruling: first-sense-group
rule: flash
rules: [darkness, images, invisibility, clairsentience]
summary: >-
  The first Sense Group widens the one sense that the Power comes with, so each single sense beside it is paid for.
