name: Increased END multiplies before rounding
page: 107
kind: reading
ruling: increased-end-rounding
rule: increased-endurance
summary: Multiply the exact END, and round once.
