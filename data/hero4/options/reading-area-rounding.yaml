name: An area counts only full steps
page: 91
kind: reading
ruling: area-rounding
rule: area-effect
rules: [force-wall]
summary: Only points that pay for a whole inch or hex count, so the size rounds down.
