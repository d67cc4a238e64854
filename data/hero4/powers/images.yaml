name: Images
page: 73
aliases: [Holograms]
category: standard
duration: constant
target: hex
range: ranged
end: points
base: 10
minimum: 10
example: Images to normal sight and normal hearing, -3 to PER Rolls
effects: {tags: [attack, area]}
parts:
  senses: {name: senses, shape: senses, free: 1, points: 5, group_points: 10, default: normal-sight}
  penalty:
    name: penalty to PER Rolls
    shape: count
    points: 3
    most: 99
    says: ["-# to PER Rolls", "-# PER", "-# to Perception Rolls", "-# Perception", "PER -#", "PER Rolls -#"]
  radius:
    name: radius
    shape: doubling
    free: 1
    value: 1/4
    says: ['#" radius', 'radius #"', '#" r', "x# radius", "# hex radius"]
shorthands:
  - {says: [1 hex, single hex], sets: {radius: 1}}
