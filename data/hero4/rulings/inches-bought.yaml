name: Inches of Running, Swimming and Superleap
page: 83
rules: [running, swimming, superleap]
kind: silence
problem: >-
  A write-up such as 20" Running may mean the inches bought or the total.
decision: >-
  In a Power's line, it means the inches bought. The END shown is for those alone; in play, pay for all the inches
  moved.
reason: >-
  The book's Elemental Control example prices 20" of Running as 20 bought inches.
