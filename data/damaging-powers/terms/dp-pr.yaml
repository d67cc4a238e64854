name: PR
definition: What one use of a power costs, paid from the character's pool of power. The text never spells it out.
rule: dp-damage-rating
marks: [PR]
