name: AI
page: 182
marks: [AI, AIs]
rule: artificial-intelligence
definition: >-
  An artificial intelligence: a computer with EGO and a will of its own.
