name: Scatter limit rounds up
page: 147
kind: reading
ruling: scatter
rule: area-attacks
summary: Half of an odd range rounds up, so a miss at 7" can land 4" away.
