name: Only the head shows
page: 149
order: 165
rule: cover
lists: [cover]
ocv: -4
