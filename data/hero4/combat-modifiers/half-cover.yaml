name: Target half hidden
page: 149
order: 150
rule: cover
lists: [cover]
ocv: -2
