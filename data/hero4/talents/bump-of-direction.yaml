name: Bump of Direction
page: 47
aliases: [Direction Sense]
base: 3
example: Bump of Direction
