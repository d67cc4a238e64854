name: Comeliness
kind: house
source: Combat and You
rule: comeliness
book: COM may sway some Skills and Presence Attacks.
summary: COM plays no part in a fight.
mechanical: false
