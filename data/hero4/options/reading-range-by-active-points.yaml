name: Advantages lengthen only some ranges
page: 96
kind: reading
ruling: range-by-active-points
rule: using-powers
summary: >-
  Where a cost summary gives range by Character Points or just points, count them before Advantages. That is Change
  Environment, Darkness, Dispel, Energy Blast, Suppress, Telekinesis and Transform.
changes:
  figures/power-range.before_advantages:
  - change-environment
  - darkness
  - dispel
  - energy-blast
  - suppress
  - telekinesis
  - transform
