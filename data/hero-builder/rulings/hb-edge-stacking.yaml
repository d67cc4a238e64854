name: Three or more Tactical Edges
rules: [hb-tactical-edge]
problem: Edges are said to stack, but the figures stop at the second.
decision: Each adds another +1, with no limit. To stop at +2, enter no more than 2 in the tools.
reason: The rule speaks of several conditions and sets no cap.
