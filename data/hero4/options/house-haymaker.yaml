name: Haymaker
kind: house
source: Combat and You
rule: haymaker
rules: [adding-damage]
book: >-
  A Haymaker multiplies STR by 1½, for no extra END.
summary: >-
  A Haymaker adds 4 DC to any attack, weapons and Powers included, in place of multiplying STR. The attack costs
  double END. The DCV penalty and the extra Segment stay.
changes:
  maneuvers/haymaker.house: true
  maneuvers/haymaker.end_factor: 2
  maneuvers/haymaker.damage.any_attack_classes: 4
outdates:
  maneuvers/haymaker.damage.str_factor: +4 DC instead, for double END
