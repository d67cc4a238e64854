name: Stunning
page: 160
dcv: 1/2
