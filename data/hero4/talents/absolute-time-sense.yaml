name: Absolute Time Sense
page: 47
aliases: [Time Sense]
base: 3
example: Absolute Time Sense
