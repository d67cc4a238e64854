name: Weapon skill ranks
kind: house
source: Combat and You
rule: combat-skill-levels
rules: [combat-levels]
book: Only a 2-point level is tied to OCV; dearer ones can go to DCV or damage.
summary: A rank in a weapon adds to your OCV with it, and to nothing else.
