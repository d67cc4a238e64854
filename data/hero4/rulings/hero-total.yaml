name: A Hero's total points
page: 11
rules: [character-types]
kind: two-readings
problem: The table, printed twice, totals a Hero's 75 base points and 75 of Disadvantages as 125.
decision: The total is 150.
reason: The text gives both parts as 75, and the book's sample thief is built on 150.
