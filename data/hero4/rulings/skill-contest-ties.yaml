name: A tie in Skill versus Skill
page: 17
rules: [skill-versus-skill]
kind: two-readings
problem: >-
  The first roll's margin is a penalty to the second, which lets an equal margin win. The next sentence asks for a
  wider one.
decision: >-
  Use the penalty, so a tie goes to whoever rolls second.
reason: >-
  The book's own example works that way.
