name: A save that equals Endurance
rules: [dp-shorting-out]
problem: The save must be under Endurance. The base game, which we lack, may count an equal roll.
decision: We assume that an equal roll fails. The tool can let it succeed.
reason: For the roll to short out, the same passage takes care to include an equal roll.
