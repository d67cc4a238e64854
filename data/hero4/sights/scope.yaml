name: Scope
page: 199
order: 30
ocv: 1
range_mod: 1
