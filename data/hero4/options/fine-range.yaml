name: Finer Range Modifiers
page: 147
rule: range-modifiers
summary: The range penalty grows a point at a time, with a step halfway through each doubling.
