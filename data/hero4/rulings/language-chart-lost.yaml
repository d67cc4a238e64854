name: Which languages are related
page: 29
rules: [languages]
kind: lost-text
problem: >-
  Our copy of the Language Table keeps the names but not the boxes that group them.
decision: >-
  The GM says how close two languages are. Costs ignore similarity unless the line states it.
reason: >-
  A chart of our own would pass for the book's.
