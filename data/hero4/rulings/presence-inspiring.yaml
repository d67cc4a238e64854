name: When friends are inspired
page: 171
rules: [presence-attacks]
kind: two-readings
problem: An example rallies allies at the second level of effect, but the table inspires them at the third.
decision: Friends are inspired at the third level. A total reaches a level when it equals or beats the number.
reason: The table is the rule, and both examples count a higher total as reaching a level.
