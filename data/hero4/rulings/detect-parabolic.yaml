name: A Parabolic Detect
page: 67
rules: [enhanced-senses]
kind: lost-text
problem: >-
  A Detect may be bought with “Parabolic”, which the book never defines.
decision: >-
  Read it as Telescopic Sense, at that price.
reason: >-
  Telescopic Sense is the only sense modifier missing from the list, and does for any sense what a parabolic
  microphone does for hearing.
