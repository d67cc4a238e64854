name: Uses Personal END or END Reserve
page: 65
rule: end-reserve
aliases:
  - Either END Source
  - Personal END or END Reserve
  - Personal END or Reserve
  - END Reserve or Personal END
  - Can Use END Reserve or Personal END
  - Can Use Personal END or END Reserve
kind: advantage
value: 1/4
fits:
  - {excludes: ["end:none"], says: A Power that costs no END needs no choice of where its END comes from.}
