name: When free levels move
source: Combat and You
rules: [combat-proficiency, house-sequencing]
kind: no-number
problem: Bonuses may move post-Segment 12, yet the proficiency bonus moves only on your Phase.
decision: The stricter rule binds the proficiency bonus alone. Other levels may move at either time.
reason: It is the later and more specific rule.
