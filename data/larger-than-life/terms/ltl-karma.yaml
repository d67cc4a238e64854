name: Karma
definition: A rating rolled for new Stunts, and used to change the order of action or to escape. Its rule is in a chapter
  that we do not have.
rule: ltl-power-dice#not-given
marks: [Karma]
