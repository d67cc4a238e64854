name: Experience by the table alone
page: 206
kind: reading
ruling: experience-base
rule: experience
summary: A very long adventure adds 2 points to the usual 1, and running past one session adds 1 however many it takes.
changes:
  figures/experience.long_base: 3
