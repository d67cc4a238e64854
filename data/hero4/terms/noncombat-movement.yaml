name: Noncombat movement
page: 142
marks: [noncombat speed]
rule: noncombat-movement
definition: Moving flat out, usually twice as fast, at half OCV and half DCV.
