name: Complementary Skills count full steps
page: 17
kind: reading
ruling: complementary-steps
rule: complementary-skills
summary: Only each full 2 points of margin give +1, so a roll made by 0 or 1 gives nothing.
