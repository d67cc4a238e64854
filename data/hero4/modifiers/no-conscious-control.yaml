name: No Conscious Control
page: 110
aliases: [NCC]
kind: limitation
value: -2
