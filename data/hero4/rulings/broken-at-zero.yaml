name: When an object breaks
page: 177
rules: [breaking-things]
kind: two-readings
problem: >-
  Pages 176 and 177 break an object when all its BODY is gone. Page 178 asks for more than that, both for machines and
  for walls, yet its example wrecks a machine beyond repair with exactly its BODY.
decision: >-
  An object breaks, or a wall gets a hole of human size, at 0 BODY. Destroying it takes twice its BODY. One that
  starts with no BODY breaks when any gets past its DEF. Knockback through a wall keeps its own rule.
reason: >-
  Both examples with exact figures break the object at 0, and holes double from the base BODY of the wall.
