name: Secret Identity
page: 125
aliases: [Secret ID, SID]
subject: Your other name
example: Secret Identity
base: 15
