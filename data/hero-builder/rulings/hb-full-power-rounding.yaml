name: Rounding Full Power
rules: [hb-full-power]
problem: An odd roll at Full Power leaves a half, and the chapter has no rule for rounding.
decision: Round down. The tool can round up.
reason: Nothing in the chapter grants the extra point.
