name: Only head and shoulders show
page: 149
order: 160
rule: cover
lists: [cover]
ocv: -4
ruling: cover-head
