name: A Push adds base points
page: 169
kind: reading
ruling: pushed-advantages
rule: pushing
summary: The Character Points of a Push buy dice at the plain rate, and the Power's Advantages cover them for nothing.
changes:
  figures/pushing.before_advantages: true
