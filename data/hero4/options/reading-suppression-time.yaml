name: Suppression Fire takes a full Phase
page: 156
kind: reading
ruling: suppression-time
rule: suppression-fire
summary: It takes a full Phase, as the maneuver table says.
changes:
  maneuvers/suppression-fire.phase: 1
