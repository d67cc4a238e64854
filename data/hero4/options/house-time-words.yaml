name: Phases and Segments
kind: house
source: Combat and You
rule: turns-segments-phases
book: A Turn has 12 Segments, and a Phase is a Segment in which you act.
summary: The 12 Segments of a Turn are called phases, and the two words are used loosely for each other. Who acts when
  is unchanged.
mechanical: false
