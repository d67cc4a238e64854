name: Only full steps of velocity count
page: 153
kind: reading
ruling: velocity-rounding
rule: move-by
rules: [move-through, martial-throw, pulling-a-punch]
summary: Move By and Move Through count only complete steps of velocity, for their dice and for OCV.
changes:
  maneuvers/move-by.whole_velocity_steps: true
  maneuvers/move-through.whole_velocity_steps: true
