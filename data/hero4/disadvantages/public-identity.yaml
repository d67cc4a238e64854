name: Public Identity
page: 124
aliases: [Public ID]
subject: Your name
example: Public Identity
base: 10
