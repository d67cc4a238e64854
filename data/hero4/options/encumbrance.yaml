name: Encumbrance
page: 150
rule: encumbrance
summary: Weight carried lowers DCV and DEX Rolls, and costs END.
