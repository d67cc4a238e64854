name: Movement with Advantages pays by Active Points
page: 55
kind: reading
ruling: movement-end-advantages
rule: movement-powers
rules: [power-advantages, reduced-endurance]
summary: A Movement Power that has any Advantage costs END by its Active Points, as other Powers do.
