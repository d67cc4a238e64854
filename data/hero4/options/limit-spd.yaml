name: Most SPD
kind: limit
order: 9
rule: speed
low: 1
high: 12
summary: SPD may be no higher, counting Powers.
