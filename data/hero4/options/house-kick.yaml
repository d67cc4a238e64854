name: Kick
kind: house
source: Combat and You
rule: kick
rules: [strike]
book: >-
  A kick is an ordinary Strike.
summary: >-
  An unarmed fighter may Kick, for +1 DC at -1 OCV.
