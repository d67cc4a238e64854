name: Pulling a Punch
kind: house
source: Combat and You
rule: pulling-a-punch
book: >-
  It costs -1 OCV for every 3d6.
summary: >-
  Pulling a Punch costs 1 OCV per 5 DC of the attack.
changes:
  maneuvers/pulling-a-punch.house: true
  maneuvers/pulling-a-punch.dice_per_ocv: 5
  maneuvers/pulling-a-punch.ocv_by_classes: true
outdates:
  maneuvers/pulling-a-punch.dice_per_ocv: count Damage Classes
