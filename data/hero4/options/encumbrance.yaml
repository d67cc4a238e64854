name: Encumbrance
page: 151
rule: encumbrance
summary: Weight carried lowers DCV and DEX Rolls, and costs END.
