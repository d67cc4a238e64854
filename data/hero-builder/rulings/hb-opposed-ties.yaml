name: Ties
rules: [hb-opposed-checks, hb-grappling, hb-skill-checks]
problem: An attack succeeds on a tie and a check fails on one. A tied opposed roll is not covered.
decision: >-
  Keep both rules as written. In an opposed roll nobody wins a tie, and things stay as they were. The tools can give
  ties to either side.
reason: Only a higher roll is said to win.
