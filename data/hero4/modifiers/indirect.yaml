name: Indirect
page: 95
kind: advantage
parts:
  origin:
    name: origin
    shape: choice
    default: fixed
    by_value: true
    grades:
      fixed:
        name: One origin
        value: 1/4
        says: [one origin, fixed origin, same origin, same location, fixed location, always from the same location]
      anywhere:
        name: Any origin
        value: 1/2
        says: [any origin, any location, from any location, from anywhere]
        effects: {tags: [indirect]}
      any-direction:
        name: Any origin and direction
        value: 3/4
        says:
          - any origin and direction
          - any origin and any direction
          - any location and direction
          - any location and any direction
          - any direction
          - from any direction
          - fully
          - full
        effects: {tags: [indirect]}
fits:
  - {excludes: ["category:mental"], says: A Mental Power passes barriers without Indirect.}
