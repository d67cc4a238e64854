name: Heroism
definition: The rating that a hero rolls to recover; a villain has Villainy. Its rule is in a chapter that we do not have.
rule: ltl-power-dice#not-given
marks: [Heroism, Villainy]
