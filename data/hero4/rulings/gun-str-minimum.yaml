name: A gun's STR Min
page: 201
rules: [str-minimum, building-weapons]
kind: silence
problem: >-
  The weapon table adds 5 for Autofire, while the building rules count it in and take 5 off for single shots. Their -5
  for a two-handed gun has no baseline, and they do not say whether a Brace and a bipod add up.
decision: >-
  Listed guns are rated for single shots, and built guns for bursts. A built two-handed gun needs 5 less than
  calculated, and the calculated figure in one hand. Only the better of a Brace and a bipod counts; the M-60's figure
  includes its bipod.
reason: >-
  Each passage is followed for its own guns. The table also puts 5 between one hand and two, and a Brace and a bipod
  are two ways to rest one gun.
