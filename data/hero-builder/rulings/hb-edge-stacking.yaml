name: Three or more Tactical Edges
rules: [hb-tactical-edge]
problem: Edges are said to stack, but the figures stop at the second.
decision: >-
  Each adds another +1, with no limit. The tools take a limit.
reason: The rule speaks of several conditions and sets no cap.
