name: A trance in one Phase is −4
page: 50
kind: reading
ruling: hurried-trance
rule: simulate-death
summary: Entering the trance within a Phase is −4, as printed, even when the whole Phase is spent.
changes:
  figures/simulate-death.in_a_phase: -4
