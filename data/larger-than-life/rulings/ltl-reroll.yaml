name: Which roll counts after a bonus re-roll
rules: [ltl-bonuses]
problem: A penalty re-roll keeps the lower result. For a bonus, the chapter does not say which counts.
decision: We assume the higher. The tool can keep the last roll instead.
reason: It mirrors the penalty, and the reward can then never hurt.
