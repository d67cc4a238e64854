name: Only whole points of a Characteristic move
page: 54
kind: reading
ruling: adjustment-fractions
rule: adjustment-powers
summary: 'Every Characteristic changes as SPD does: only by whole points that are paid for in full.'
