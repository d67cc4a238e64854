name: When a Flashed sense returns
page: 70
rules: [flash]
kind: silence
problem: >-
  A Flash is counted in Phases, but the moment that it ends is not given, nor what a second one does.
decision: >-
  The sense returns as the first Phase after those begins. Two Flashes on one sense run side by side, so the longer
  counts.
reason: >-
  Otherwise the target could hold the last Phase and use it with the sense restored.
