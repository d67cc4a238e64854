name: Master Point
marks: [Master Point, Master Points]
rule: hb-master-points
definition: One wish, given by the Hero Master.
