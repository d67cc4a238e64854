name: Autofire
page: 148
marks: [Autofire]
rule: autofire-attacks
definition: An attack of several shots, which can hit more than once on one Attack Roll.
