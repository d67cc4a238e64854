name: Fast Draw
page: 48
aliases: [Fastdraw, Quick Draw]
base: 3
roll: dex
per_level: 2
example: Fast Draw +1
