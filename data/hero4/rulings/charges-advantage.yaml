name: Where Charges become an Advantage
page: 103
rules: [charges]
kind: two-readings
problem: The text makes Charges an Advantage from 32, and the table from 17.
decision: Charges are an Advantage from 17.
reason: The text sends the reader to the table, and the book's examples count along it.
