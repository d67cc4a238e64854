name: Half Phase
page: 140
marks: [half Phase, half-Phase]
rule: action-phases
definition: The time that an attack or a half move takes. A Phase holds two, but an attack ends it.
