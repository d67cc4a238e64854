name: Paying for a boost with hit points
rules: [dp-boosting, dp-shorting-out]
problem: Hit points pay for what the power pool cannot, at no stated rate. They may or may not count toward shorting out.
decision: We assume one hit point for each PR, and that only the rolled self-damage counts toward shorting out. The tool
  can change both.
reason: The text calls the roll damage, and treats the shortfall as supplying the power.
