name: Limitations divide the unrounded Active Points
page: 113
kind: reading
ruling: active-rounded-first
rule: buying-powers
summary: Keep the fraction of the Active Points, divide by the Limitations, and round once.
