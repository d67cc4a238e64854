name: Move By and Move Through take a half Phase
page: 153
kind: reading
ruling: moving-attack-time
rule: move-by
rules: [move-through]
summary: Each takes a half Phase, as the maneuver table says.
changes:
  maneuvers/move-by.phase: 1/2
  maneuvers/move-through.phase: 1/2
  tables/action-phases.rows.11.time: ½ Phase, moving at least 1"
  tables/action-phases.rows.12.time: ½ Phase, moving at least 1"
