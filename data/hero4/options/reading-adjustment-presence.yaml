name: PRE is adjusted in full
page: 54
kind: reading
ruling: adjustment-presence
rule: adjustment-powers
summary: PRE is no defense, as in the book before its errata, so Adjustment Powers have their full effect on it.
