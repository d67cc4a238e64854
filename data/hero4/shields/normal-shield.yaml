name: Normal Shield
page: 203
aliases: [medium shield]
order: 20
dcv: 2
kg: 4
str_min: 13
