name: Power Defense against Aid
kind: house
source: Combat and You
rule: power-defense
rules: [aid]
book: You choose whether your Power Defense resists an Aid.
summary: The GM may have Power Defense resist helpful effects, such as Aid, just as it does harmful ones.
