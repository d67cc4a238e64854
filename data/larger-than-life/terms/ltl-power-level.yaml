name: Power level
definition: The rating that sets which die a character rolls. Damage lowers it, and 0 is defeat.
rule: ltl-power-dice
marks: [Power level, Power levels]
