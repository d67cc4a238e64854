name: END for Extra-Dimensional Movement
page: 68
rules: [extra-dimensional-movement]
kind: two-readings
problem: >-
  The Power List calls it Persistent, which suggests no END, but its description says nothing of END.
decision: >-
  It costs END by its Active Points, as other Standard Powers do, and so counts as Constant.
reason: >-
  A Power costs END unless its description says otherwise.
