name: Most PD or ED
kind: limit
order: 6
rule: character-points
low: 0
high: 1000
summary: Neither total may be higher, counting Powers and worn armor.
