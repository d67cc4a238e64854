name: Invisible Mental Powers
page: 96
value: 1/2
