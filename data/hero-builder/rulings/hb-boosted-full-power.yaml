name: A point spent on Full Power
rules: [hb-full-power]
problem: A point's dice could be added before Full Power multiplies the damage, or after.
decision: Add them first. The tool can add them last.
reason: A point adds to the initial roll, and Full Power multiplies the result.
