name: Delayed Effect
page: 94
kind: advantage
value: 1/4
