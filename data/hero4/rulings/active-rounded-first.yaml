name: Active Points are rounded first
page: 113
rules: [buying-powers]
kind: two-readings
problem: The book does not say whether Active Points are rounded before they are divided by the Limitations.
decision: Round the Active Points, then divide, then round again.
reason: The examples of Elemental Control and of a limited Advantage both work that way.
