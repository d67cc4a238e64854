name: Large Shield
page: 203
order: 30
dcv: 3
kg: 7
str_min: 18
