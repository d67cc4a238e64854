name: Post-Segment 12
page: 167
marks: [post-Segment 12, Post-Segment 12]
rule: recovery#post-segment-12
definition: The gap between two Turns, when characters get a free Recovery and may change SPD.
