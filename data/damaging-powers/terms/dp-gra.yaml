name: GRA
definition: Greater Range Accuracy, a modifier that puts off the penalties for range.
rule: dp-range-accuracy
marks: [GRA]
