name: Multiple attackers lower DCV
page: 150
rules: [multiple-attackers]
kind: two-readings
problem: The summary table gives each attacker a bonus to OCV, while the rule lowers the target's DCV.
decision: Lower the DCV, to no less than half. Never apply both.
reason: The rule is the fuller statement, with a limit and an example.
