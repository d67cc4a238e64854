name: A Flash counts Segments
source: Combat and You
rules: [house-flash]
kind: two-readings
problem: The guide gives a Flash's length in both Segments and phases, and does not say when the count starts.
decision: It counts Segments, from the next one. If the target has a Phase still to take in this Segment, it counts from
  this one.
reason: The guide calls the twelve Segments phases elsewhere.
