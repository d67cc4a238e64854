name: Lightsleep
page: 49
aliases: [Light Sleep]
base: 3
example: Lightsleep
