name: Recovery (REC)
page: 15
aliases: [REC]
marks: [REC]
rule: recovery
definition: How much STUN, and how much END, a character gets back from one Recovery.
