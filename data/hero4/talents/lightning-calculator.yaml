name: Lightning Calculator
page: 49
base: 3
example: Lightning Calculator
