name: An Entangle's DEF follows its Active Points
page: 67
kind: reading
ruling: entangle-defense
rule: entangle
summary: DEF is a tenth of the Active Points, rounded as usual, so Advantages and a half die raise it.
