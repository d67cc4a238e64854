name: A weapon's Range Modifier up close
page: 147
rules: [range-modifiers]
kind: silence
problem: >-
  A weapon's Range Modifier vanishes against an adjacent target, but nothing is said of 2" to 4", where range itself
  costs nothing.
decision: A penalty applies from 2". A bonus only ever cancels penalties.
reason: Thrown objects take their penalty from 2" (p. 174), and Range Skill Levels never add to OCV.
