name: Goon Squad
definition: A crowd of minor enemies that rolls one die and counts as one target.
rule: ltl-goon-squads
marks: [Goon Squad, Goon Squads]
