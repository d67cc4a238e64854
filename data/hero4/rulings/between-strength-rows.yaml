name: Between the rows for lifting and throwing
page: 173
rules: [strength-table, throwing]
kind: silence
problem: >-
  The Strength and Throwing Tables skip most values of STR, and both stop at 100.
decision: >-
  Use the highest row that the STR reaches, so a load needs the first row that can lift it. Past 100, lift goes on
  doubling and throws go on growing at the last rate. The lightest objects all need the first row.
reason: >-
  Points short of a row buy no dice either, and the doubling of lift is a general rule (p. 14).
