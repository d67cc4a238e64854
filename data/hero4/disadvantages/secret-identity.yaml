name: Secret Identity
page: 125
aliases: [Secret ID]
subject: Your other name
example: Secret Identity
base: 15
