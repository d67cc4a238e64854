name: When a Stunned user's Powers stop
page: 52
rules: [using-powers, power-durations]
kind: no-number
problem: One paragraph stops them at the end of the user's Phase, and the next at the end of the Segment.
decision: They stop at the end of the Segment.
reason: The user may have no Phase in that Segment, and the combat rules also go by the Segment.
