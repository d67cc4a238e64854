name: Damage Rating
definition: The dice of damage that a power rolls, which set its PR cost.
rule: dp-damage-rating
marks: [Damage Rating]
