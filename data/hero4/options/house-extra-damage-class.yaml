name: Extra martial Damage Classes
kind: house
source: Combat and You
rule: martial-maneuvers
rules: [martial-arts, adding-damage]
book: >-
  A killing attack gains one class for every two, and a heroic character needs the GM's consent.
summary: >-
  Each extra Damage Class adds a full class to every martial attack, killing ones too. Anyone may buy any number.
changes:
  figures/adding-damage.martial_classes_per_killing_class: 1
