name: The penalty for Covered
page: 155
rules: [covered]
kind: lost-text
problem: The sentence that gives the penalty is garbled, and runs into one about hit locations.
decision: Covered is -2 OCV, plus the penalty for a placed shot if there is one.
reason: The maneuver table and its footnote say so.
