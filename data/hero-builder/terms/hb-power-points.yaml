name: Power Points (PP)
marks: [PP, Power Points]
rule: hb-small-power
definition: What a Hero spends to use a Power.
