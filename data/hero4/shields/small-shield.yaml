name: Small Shield
page: 203
order: 10
dcv: 1
kg: 2
str_min: 5
