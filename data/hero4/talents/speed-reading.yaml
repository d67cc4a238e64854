name: Speed Reading
page: 50
base: 3
example: Speed Reading
