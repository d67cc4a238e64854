name: The teleport mishap table
page: 144
rules: [teleporting]
kind: two-readings
problem: The last two rows read 8-11 and 9-12, and nothing covers the totals above 12 that the modifiers allow.
decision: The last row is 12 or more.
reason: The book's example reads a 9 on the middle row.
