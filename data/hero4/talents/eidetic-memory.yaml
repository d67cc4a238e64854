name: Eidetic Memory
page: 48
aliases: [Photographic Memory]
base: 10
example: Eidetic Memory
