name: High Power Scope
page: 199
order: 40
ocv: 1
range_mod: 2
aliases: [Hi Power Scope]
