name: Which BODY impairs or disables
page: 163
rules: [impairing, disabling]
kind: silence
problem: >-
  The rule counts BODY before or after the location's multiplier, and mentions neither defenses nor earlier wounds.
decision: >-
  Take one hit's BODY after defenses, with or without the multiplier, whichever is more. It must exceed the share of the target's full, unwounded BODY.
reason: >-
  The multiplier is applied after defenses, so both figures are BODY that got through.
