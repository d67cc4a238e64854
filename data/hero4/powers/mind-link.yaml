name: Mind Link
page: 79
aliases: [Mindlink, Mental Link, Psychic Link, Telepathic Link]
category: special
duration: persistent
target: ecv
range: sight
end: none
minimum: 5
example: Mind Link, related group, 4 minds
base: 5
subject: With whom
parts:
  with:
    name: who can be linked
    shape: choice
    grades:
      one: {name: One specific mind, says: [one specific mind, specific mind, one specific person, one person, single mind]}
      group:
        name: A related group
        points: 5
        says: [related group, related group of minds, group, group of minds, set group, small group, specific group, any one of a related group]
      any:
        name: Any willing mind
        points: 10
        says: [any willing mind, any one mind, any mind, anyone, any willing target, any one willing mind, any one person, any target]
  minds:
    name: minds at once
    shape: doubling
    free: 1
    least: 2
    most: 1000000
    points: 5
    says: ["# minds at once", "# minds", "x# minds", "up to # minds", "up to # minds at once", "# minds at a time", "# people", "# people at once", "# targets", "x# targets", "x# number of minds", "# at once"]
  any-distance: {name: any distance, shape: flag, points: 5, says: [any distance, unlimited range, unlimited distance, any range]}
  any-dimension:
    name: any dimension
    shape: flag
    points: 10
    covers: [any-distance]
    ruling: mind-link-dimensions
    says: [any dimension, across dimensions, any distance or dimension, any dimension or distance]
  mutual:
    name: Only with others who have Mind Link
    shape: flag
    value: -1
    says:
      - Only with others who have Mind Link
      - Only with those who have Mind Link
      - Only with others with Mind Link
      - Only with other Mind Links
      - Only with Mind Link
      - Others must have Mind Link
      - Target must have Mind Link
