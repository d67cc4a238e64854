name: Short falls
page: 175
rules: [falling]
kind: silence
problem: >-
  Breaking a fall, jagged ground and other planets are all described by velocity, but a short fall does its damage by
  height.
decision: >-
  For a short fall, treat the height as the velocity. In weak gravity or thick air, use the real velocity if it is
  lower.
reason: >-
  Otherwise a short fall could not be broken, and on a small moon it would hurt more than a longer one.
