name: Dogfight doublings replace the first +1
page: 193
kind: reading
ruling: dogfight-doublings
rule: dogfights
summary: >-
  The bonus for doublings takes the place of the first +1, so twice as many or twice as fast is +1, and four times is
  +2.
