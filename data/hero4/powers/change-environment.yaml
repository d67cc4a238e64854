name: Change Environment
page: 59
aliases: [CE, Change Env, Change Enviro]
category: standard
duration: constant
target: hex
range: ranged
end: points
base: 5
minimum: 10
example: 8" radius Change Environment (fog)
subject: the change that it makes
effects: {tags: [attack, area]}
parts:
  radius:
    name: radius
    shape: doubling
    free: 1
    points: 5
    required: true
    says: ['#" radius', 'radius #"', '#"', '#" r', '#" rad', "# hex radius"]
  varied:
    name: Varied effects
    shape: flag
    value: 1
    says: [Varied Effects, variable effects, varying effects, vary effects, can vary effects, variable environment,
      vary environment, can vary environment, multiple effects]
shorthands:
  - {says: [1 hex, single hex], sets: {radius: 1}}
