name: The sample computer
page: 183
rules: [computers]
kind: slip
problem: >-
  Its Navigation is printed as 10- for 3 points, and it has Sensors Operation, which is no Skill.
decision: >-
  Navigation is 11-, and the other Skill is Systems Operation. The total stands.
reason: >-
  Those are what the same points buy in the Skill list.
