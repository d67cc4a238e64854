name: A half move rounds down
page: 142
kind: reading
ruling: half-move-rounding
rule: combat-movement
summary: A half move never passes half of the full move, so 7" of Running gives 3".
