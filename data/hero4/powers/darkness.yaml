name: Darkness
page: 62
aliases: [Darkness Field]
category: standard
duration: constant
target: hex
range: ranged
end: points
minimum: 10
example: 3" radius Darkness
effects: {tags: [attack, area]}
parts:
  radius:
    name: radius
    shape: count
    points: 10
    required: true
    says: ['#" radius', 'radius #"', '#"', '#" r', '#" rad', "# hex radius"]
  senses: {name: senses, shape: senses, free: 1, points: 5, group_points: 10, default: normal-sight}
shorthands:
  - {says: [1 hex, single hex], sets: {radius: 1}}
  - {says: [impervious to, blocks, affects], sets: {}}
