name: Pushing
page: 169
aliases: [Push]
marks: [Pushing, Pushed, Push]
rule: pushing
definition: Spending extra END to take STR or a Power past its usual limit.
