name: Halving a vehicle's DCV
page: 192
rules: [vehicle-combat]
kind: silence
problem: >-
  Noncombat speed and an untrained driver each halve DCV. The book does not say how they combine with each other, with
  Size or with Velocity DCV.
decision: >-
  DCV from DEX is halved once at most, and Size is applied afterward. Where Velocity DCV is used, it sets the base at
  noncombat speed for any driver.
reason: >-
  An untrained driver is said to have the same DCV at either speed, and Size is said to modify the base.
