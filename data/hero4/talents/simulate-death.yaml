name: Simulate Death
page: 50
aliases: [Feign Death]
base: 3
example: Simulate Death
