name: A failed Stealth Roll
page: 137
rules: [perception-roll]
kind: no-number
problem: >-
  In Skill versus Skill, a failure by the first character spares the second any roll. Stealth uses that system, yet
  says that a failure need not give the sneak away.
decision: The observer still makes a PER Roll, which the failure neither helps nor hinders.
reason: The Skill's own rule is the more specific.
