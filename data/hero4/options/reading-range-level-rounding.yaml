name: An odd Range Skill Level costs 2
page: 36
kind: reading
ruling: range-level-rounding
rule: range-skill-levels
summary: Half a point is paid in full, so one level with one attack costs 2, and a pair 3.
changes:
  skills/range-skill-levels.parts.scope.grades.single.ruling: reading-range-level-rounding
