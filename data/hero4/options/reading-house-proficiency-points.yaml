name: Proficiency needs more than 10 points
kind: reading
ruling: house-proficiency-points
rule: combat-proficiency
summary: Exactly 10 points in Combat Skills earn nothing, unless all are in Martial Arts.
