name: Only head and shoulders show
page: 150
order: 160
rule: cover
lists: [cover]
ocv: -4
