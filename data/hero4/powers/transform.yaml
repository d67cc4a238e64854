name: Transform
page: 88
aliases: [Transformation, Transformation Attack, Transform Attack, Xform]
category: standard
duration: instant
target: dcv
range: ranged
end: points
minimum: 15
example: 3d6 Major Transform (people to glass)
subject: what it changes, and into what
writes: "{dice} {degree} Transform"
effects: {tags: [attack]}
parts:
  dice: {name: dice, shape: dice, points: 5, required: true}
  degree:
    name: degree of change
    shape: choice
    required: true
    grades:
      cosmetic: {name: Cosmetic}
      minor: {name: Minor, times: 2}
      major: {name: Major, times: 3}
  cumulative: {name: Cumulative, shape: flag, value: 1/2}
  result:
    name: choice of result
    shape: choice
    grades:
      class:
        name: A limited class
        value: 1/4
        says: [into a limited class, limited class, limited class of objects, into a limited class of objects,
          limited class of results, limited group, limited group of results]
      anything: {name: Anything, value: 1, says: [into anything, anything, any result, change target into anything]}
