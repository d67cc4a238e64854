name: Hole in the Middle
page: 95
aliases: [Hole in the Center, HITM]
kind: advantage
parts:
  kind:
    name: kind of hole
    shape: choice
    default: fixed
    by_value: true
    grades:
      fixed: {name: Fixed size, value: 1/4, says: [fixed size, fixed, set size]}
      variable:
        name: Variable size
        value: 1/2
        says: [variable size, variable, changeable, changeable size, any size, adjustable, size can change]
  radius: {name: radius of the hole, shape: count, says: ['#" hole', '#" radius hole', '#" radius', '#"']}
shorthands:
  - {says: [one hex, center hex], sets: {radius: 1}}
fits:
  - {needs: [area], says: Hole in the Middle is for Powers that cover an area.}
