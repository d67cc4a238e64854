name: Time Delay
page: 97
aliases: [Time Delayed, Timer]
kind: advantage
value: 1/4
