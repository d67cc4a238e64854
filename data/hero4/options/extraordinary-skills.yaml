name: Extraordinary Skills
page: 19
rule: extraordinary-skills
summary: A master of a Skill may try impossible feats, at a heavy penalty.
