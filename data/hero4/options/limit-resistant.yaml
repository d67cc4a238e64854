name: Most resistant PD or ED
kind: limit
order: 7
rule: character-points
low: 0
high: 1000
summary: Neither resistant total may be higher, counting Powers and worn armor.
