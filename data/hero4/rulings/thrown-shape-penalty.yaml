name: A thrown object's shape
page: 174
rules: [throwing]
kind: slip
problem: >-
  The penalty for shape is printed once as a distance, and the sample bands of range overlap at their ends.
decision: >-
  The shape gives a penalty to OCV, added to the usual Range Modifier for the usual bands.
reason: >-
  The table beside it and the combat rule (p. 151) both call it a Range Modifier.
