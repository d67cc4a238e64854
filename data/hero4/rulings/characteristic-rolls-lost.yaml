name: EGO Rolls, and rolls with no entry
page: 172
rules: [characteristic-rolls]
kind: lost-text
problem: Our copy breaks off in the middle of the EGO Roll's uses, and describes no STR or PRE Roll.
decision: The lost use is mastering a Psychological Limitation. Any Primary Characteristic rolls by the same formula.
reason: That Disadvantage calls for an EGO Roll, and the introduction gives the formula for the Primary Characteristics as a whole.
