name: Attack Roll
page: 145
marks: [Attack Roll, Attack Rolls]
rule: attack-roll
definition: The 3d6 roll to hit. It succeeds on 11 + OCV - DCV or less.
