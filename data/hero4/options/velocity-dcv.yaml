name: Velocity DCV
page: 142
rule: velocity-dcv
summary: At noncombat speed, base DCV comes from inches per Turn instead of being halved.
