name: Target half hidden
page: 150
order: 150
rule: cover
lists: [cover]
ocv: -2
